"""Claude Code transcripts. Each span of role-play, from `/use-persona` on, is a conversation."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.inputs.chats.formats._records import Part, Records, has, shaped, spoken
from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import pattern
from eval_consistency.support.errors import InputError

_USER = "user"
_TAGGED = re.compile(r"<(command-name|command-args)>([^<]*)<")
_NOT_TYPED = re.compile(
    r"<(?:command-|local-command-|bash-|system-reminder|task-notification|ide_)|\[Request interrupted"
)


class _Block(Part):
    name: str = ""
    input: Any = None


class _Message(Struct):
    content: str | list[_Block] | None = None
    id: str | None = None
    model: str | None = None


class _Line(Struct, rename="camel"):
    type: str = ""
    uuid: str | None = None
    parent_uuid: str | None = None
    logical_parent_uuid: str | None = None
    session_id: str | None = None
    is_sidechain: bool = False
    is_meta: bool = False
    is_compact_summary: bool = False
    is_api_error_message: bool = False
    origin: dict[str, Any] | None = None
    message: _Message | str | None = None


class _Event(Struct):
    """Something that the user or the model said or did. `opens` names a character that it starts."""

    line: _Line
    text: str
    opens: str | None
    uses_tool: bool


def recognises(record: Any) -> bool:
    return has(record, "type", "message") and record["type"] in ("user", "assistant")


def read(records: Records, path: Path) -> Log:
    lines = (shaped(record, _Line, path, number) for number, record in records)
    events = list(_events(_on_screen([line for line in lines if not line.is_sidechain])))
    conversations: list[list[Bubble]] = []
    characters: set[str] = set()
    playing = None
    for event, following in zip(events, [*events[1:], None], strict=True):
        by_user = event.line.type == _USER
        opens = event.opens
        if opens is None and by_user and playing:
            opens = _switched_to(event.text, characters, loads=bool(following and following.uses_tool))
        if opens is not None:
            playing = opens or "assistant"
            characters.add(playing)
            conversations.append([])
        elif by_user and (event.text == "/clear" or pattern("leaving").fullmatch(_bare(event.text))):
            playing = None
        # What the model says before the user's first message is its greeting.
        elif playing and (conversations[-1] or by_user) and not (by_user and event.text.startswith("/")):
            conversations[-1].append(Bubble(_USER if by_user else playing, event.text))
        if (
            following
            and following.line.session_id != event.line.session_id
            and not following.line.parent_uuid
        ):
            playing = None
    if not conversations:
        raise InputError("is a Claude Code transcript with no role-play: /use-persona is never called", path)
    aliases = {("assistant", name) for name in characters}
    return Log(conversations=conversations, characters=characters, aliases=aliases)


def _on_screen(lines: list[_Line]) -> list[_Line]:
    """Leave out abandoned branches, by walking back from the last message."""
    places = {line.uuid: place for place, line in reversed(list(enumerate(lines))) if line.uuid}
    dialogue = [place for place, line in enumerate(lines) if line.type in (_USER, "assistant")]
    kept, place = set(), dialogue[-1] if dialogue else -1
    while place >= 0:
        kept.add(place)
        parent = places.get(lines[place].parent_uuid or lines[place].logical_parent_uuid or "", place)
        place = parent if parent < place else place - 1
    # The lines of one message can be siblings rather than a chain.
    ids = {_message_id(lines[place]) for place in kept} - {None}
    return [lines[place] for place in dialogue if place in kept or _message_id(lines[place]) in ids]


def _message_id(line: _Line) -> str | None:
    return line.message.id if isinstance(line.message, _Message) else None


def _events(lines: list[_Line]) -> Iterator[_Event]:
    for line in lines:
        message = line.message if isinstance(line.message, _Message) else _Message(line.message)
        if (
            line.is_meta
            or line.is_compact_summary
            or line.is_api_error_message
            or message.model == "<synthetic>"
        ):
            continue
        content = message.content or []
        blocks = [_Block(text=content)] if isinstance(content, str) else content
        if line.type != _USER:
            calls = [block for block in blocks if block.type == "tool_use"]
            skills = (call.input for call in calls if call.name == "Skill" and isinstance(call.input, dict))
            command = next((f"/{skill.get('skill')} {skill.get('args') or ''}" for skill in skills), "")
            if (text := spoken([*blocks])) or calls:
                yield _Event(line, text, _character(command), bool(calls))
        elif (line.origin or {}).get("kind", "human") == "human" and (text := _typed(blocks)):
            yield _Event(line, text, _character(text), False)


def _typed(blocks: list[_Block]) -> str:
    """What the user typed, with a slash command put back as they typed it."""
    texts = [text for block in blocks if (text := spoken([block]).strip())]
    for text in filter(_NOT_TYPED.match, texts):
        if name := (tags := dict(_TAGGED.findall(text))).get("command-name"):
            return f"/{name.strip().lstrip('/')} {tags.get('command-args', '')}".strip()
    return "\n".join(text for text in texts if not _NOT_TYPED.match(text))


def _character(command: str) -> str | None:
    name, _, argument = command.partition(" ")
    # A plugin puts its own name before the skill's.
    return (
        argument.strip().strip("\"'")
        if name == "/use-persona" or (name[:1] == "/" and name.endswith(":use-persona"))
        else None
    )


def _switched_to(text: str, known: set[str], *, loads: bool) -> str | None:
    """Tell a change of character from talk of changing something else, which loads no persona file."""
    found = pattern("switching").fullmatch(_bare(text))
    if not found:
        return None
    name: str = found[found.lastindex or 0]
    ordinary = re.search(pattern("not_a_name").pattern, name)
    return name if loads or name in known or not ordinary else None


def _bare(text: str) -> str:
    return text.strip(" .!~。！～")
