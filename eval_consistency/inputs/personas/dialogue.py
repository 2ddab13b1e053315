"""Example dialogue among the lines of a text."""

import re
from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.inputs.personas.outline import Line, plain_title, vocabulary

# "You:" is the persona only when nobody has a better claim, as in a card it is the user.
_CLAIMS = ("character", "assistant", "me", "you")
_SPEECH_OR_ACTION = ('"', "“", "「", "*")


class Exchange(Struct):
    cue: Line | None  # The user's message, or the situation that is answered.
    reply: list[Line]


def _speaker(line: Line, names: set[str]) -> str:
    if not line.label:
        return ""
    label = plain_title(line.label).casefold()
    if label in names:
        return "character"
    return next((who for who in (*_CLAIMS, "user") if vocabulary(who).fullmatch(label)), "")


def is_message(cue: Line) -> bool:
    """As opposed to a situation."""
    return bool(_speaker(cue, set()))


def exchanges(
    text: str, lines: list[Line], name: str, *, all_dialogue: bool, in_card: bool
) -> Iterator[Exchange]:
    """Outside a section of examples, only an answer, or what opens as speech or action, is dialogue."""
    name = name.casefold()
    names = {plain_title(name), *re.findall(r"\w{2,}", name)} - {"the"}
    speakers = [_speaker(line, names) for line in lines]
    is_example = [all_dialogue or line.is_quoted or "examples" in line.roles for line in lines]
    # In an example, whoever answers the user is the persona, under whatever name.
    for n in range(1, len(lines)):
        if is_example[n] and speakers[n - 1] == "user" and lines[n].label and "skip" not in lines[n].roles:
            speakers[n] = speakers[n] or "assistant"
    is_turn = [
        "skip" not in line.roles
        and (is_example[n] or before not in ("", who) or text.startswith(_SPEECH_OR_ACTION, line.value))
        for n, (line, before, who) in enumerate(zip(lines, ["", *speakers], speakers, strict=False))
    ]
    heard = {who for who, spoke in zip(speakers, is_turn, strict=True) if spoke}
    own = next((who for who in _CLAIMS if who in heard), "character")
    # A card's description may go on after its last turn, so there only speech or action adds to that turn.
    may_go_on, turn_follows = [], False
    for line, who in zip(reversed(lines), reversed(speakers), strict=True):
        may_go_on.append(
            all_dialogue or not in_card or turn_follows or text.startswith(_SPEECH_OR_ACTION, line.body)
        )
        turn_follows = (turn_follows or bool(who)) and line.follows != "break"
    may_go_on.reverse()
    cue: Line | None = None
    current: Exchange | None = None
    for n, line in enumerate(lines):
        answered = speakers[n + 1 : n + 2] == [own] and lines[n + 1].follows != "break"
        is_cue = bool(speakers[n] or (answered and (line.label or line.is_quoted) and not all_dialogue))
        if speakers[n] == own and (is_turn[n] or cue or (current and line.follows == "line")):
            if not (current and line.follows == "line"):
                yield from filter(None, [current])
                current, cue = Exchange(cue if line.follows != "break" else None, []), None
            current.reply.append(line)
        elif (
            current and not is_cue and may_go_on[n] and _goes_on(text, current.reply[0], line, is_example[n])
        ):
            current.reply.append(line)
        else:
            yield from filter(None, [current])
            current = None
            if is_cue and speakers[n] != own and (speakers[n] or is_example[n]):
                cue = line
            elif line.follows == "break" or not is_example[n]:
                cue = None
    yield from filter(None, [current])


def _goes_on(text: str, first: Line, line: Line, among_examples: bool) -> bool:
    """A turn runs over lines. In a description, though, little but a line break parts it from the traits."""
    if line.follows == "break" or line.is_item or line.is_quoted != first.is_quoted:
        return False
    if among_examples and not (first.is_quoted or first.is_item):
        return not (line.label and (text.startswith("**", line.body) or line.roles[:1] == ["skip"]))
    return line.follows == "line" and not line.label and text[line.body] not in "[{"
