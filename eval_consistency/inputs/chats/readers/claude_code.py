"""Claude Code transcripts. Each span of role-play, from `/use-persona` on, is a conversation."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import Any

from msgspec import Struct, msgpack

from eval_consistency.inputs.chats.readers.messages import Part, spoken
from eval_consistency.inputs.chats.records import Record
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import pattern
from eval_consistency.languages.catalogue import worded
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


class _Event(Struct, array_like=True):
    """Something that the user or the model said or did."""

    by_user: bool
    text: str
    opens: str | None  # A character that it starts.
    uses_tool: bool = False
    message_id: str | None = None
    starts_session: bool = False


def recognises(record: Record) -> bool:
    return record.has("type", "message") and record.value["type"] in (_USER, "assistant")


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    transcript.marks_models = True
    lines = (record.shaped(_Line) for record in records)
    events = _on_screen(line for line in lines if not line.is_sidechain)
    transcript.add_numbered(_role_play(events))
    if not transcript.speakers:
        raise InputError(worded("chats.no_role_play"), recognised.path)


def _role_play(events: Iterable[_Event]) -> Iterator[tuple[int, Bubble]]:
    """Each bubble with the number of its conversation."""
    characters: set[str] = set()
    conversation, playing, user_spoke = 0, None, False
    for event, following in pairwise(chain(events, [_Event(True, "", None)])):
        playing = None if event.starts_session else playing
        opens, bare = event.opens, event.text.strip(" .!~。！～")
        if opens is None and event.by_user and playing:
            opens = _switched_to(bare, characters, loads=following.uses_tool)
        if opens is not None:
            conversation, playing, user_spoke = conversation + 1, opens or "assistant", False
            characters.add(playing)
        elif event.by_user and (event.text == "/clear" or pattern("leaving").fullmatch(bare)):
            playing = None
        elif playing and event.by_user and not event.text.startswith("/"):
            user_spoke = True
            yield conversation, Bubble(_USER, event.text)
        # What the model says before the user's first message is its greeting.
        elif playing and user_spoke and event.text and not event.by_user:
            yield conversation, Bubble(playing, event.text, None, (playing, "assistant"), by_model=True)


def _on_screen(lines: Iterable[_Line]) -> Iterator[_Event]:
    """Leave out abandoned branches. Until the last line shows which they are, the events are kept packed."""
    ids, parents, packed = array("q"), array("q"), []
    last, session, starts_session = -1, None, False
    for place, line in enumerate(lines):
        ids.append(hash(line.uuid or ""))
        parents.append(hash(line.parent_uuid or line.logical_parent_uuid))
        event = None
        if line.type in (_USER, "assistant"):
            starts_session |= line.session_id != session and not line.parent_uuid
            last, session = place, line.session_id
            if event := _event(line):
                event.starts_session, starts_session = starts_session, False
        packed.append(msgpack.encode(event) if event else b"")
    kept = _ancestors(last, ids, parents)
    events = ((msgpack.decode(each, type=_Event), kept[place]) for place, each in enumerate(packed) if each)
    # The lines of one message can be siblings rather than a chain.
    for _, group in groupby(events, lambda pair: pair[0].message_id or object()):
        parts, are_kept = zip(*group, strict=True)
        if any(are_kept):
            yield from parts


def _ancestors(place: int, ids: Sequence[int], parents: Sequence[int]) -> bytearray:
    """Marks that line and those that lead to it. One with no parent above follows the line before."""
    # Most lines follow their parent, so only the others' parents are indexed.
    forks = {parent for before, parent in zip(ids, parents[1:], strict=False) if parent != before}
    places = {ids[at]: at for at in reversed(range(len(ids))) if ids[at] in forks}
    marks = bytearray(len(ids))
    while place >= 0:
        marks[place] = True
        place = min(places.get(parents[place], place), place - 1)
    return marks


def _event(line: _Line) -> _Event | None:
    message = line.message if isinstance(line.message, _Message) else _Message(line.message)
    if line.is_meta or line.is_compact_summary or line.is_api_error_message or message.model == "<synthetic>":
        return None
    content = message.content or []
    blocks = [_Block(text=content)] if isinstance(content, str) else content
    if line.type == _USER:
        text = _typed(blocks) if (line.origin or {}).get("kind", "human") == "human" else ""
        return _Event(True, text, _character(text)) if text else None
    calls = [block for block in blocks if block.type == "tool_use"]
    skills = (call.input for call in calls if call.name == "Skill" and isinstance(call.input, dict))
    command = next((f"/{skill.get('skill')} {skill.get('args') or ''}" for skill in skills), "")
    text = spoken([*blocks])
    return _Event(False, text, _character(command), bool(calls), message.id) if text or calls else None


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
    opens = name == "/use-persona" or (name[:1] == "/" and name.endswith(":use-persona"))
    return argument.strip().strip("\"'") if opens else None


def _switched_to(text: str, known: set[str], *, loads: bool) -> str | None:
    """Tell a change of character from talk of changing something else, which loads no persona file."""
    found = pattern("switching").fullmatch(text)
    if not found:
        return None
    name: str = found[found.lastindex or 0]
    ordinary = re.search(pattern("not_a_name").pattern, name)
    return name if loads or name in known or not ordinary else None
