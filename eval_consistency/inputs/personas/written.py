"""What the labels and headings of a text hold. Markdown personas, and the fields of cards, are read so."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import Any

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.personas.dialogue import Exchange, exchanges, is_message
from eval_consistency.inputs.personas.json_fields import Span
from eval_consistency.inputs.personas.outline import Line, outline, plain_title, role_of, vocabulary
from eval_consistency.inputs.personas.persona import Correction, Example, Field, Habits, Lists, Scene, Slot
from eval_consistency.support.digest import digest

_HABITS = ("length", "bursts", "punctuation", "emoji", "tone")
_QUOTE = r"""「[^「」]+」|『[^『』]+』|[“"][^“”"]+[”"]|‘[^‘’]+’|`[^`]+`|(?<![a-z])'(?:[^']|'(?=[a-z]))+'"""
_QUOTE_OR_ASIDE = re.compile(rf"({_QUOTE})|[(（][^()（）]*[)）]")
_UNQUOTED = re.compile(r"([^、,，;；/()（）。*\s][^、,，;；/()（）。*]*)|[(（][^()（）]*[)）]")
_WHOLE_ITEM = re.compile(r"([^(（*]+)|[(（][^()（）]*[)）]")
_SENTENCE = re.compile(r"[^。]+。?")
_PLACEHOLDER = re.compile(r"(?i)[*_]*(?:[(（][^()（）]*[)）]|\[待补充\]|\{[^{}]*\}|无|none|n/a)[*_。.]*")
# Notes in full-width brackets are not sent, and a long name in square ones is an attachment.
_NOT_SENT = re.compile(r"（[^（）\u4e00-\u9fff]*+[^（）]++）|^\[[^\]]{5,}\]$", re.MULTILINE)
_BETWEEN = " 、,，;；/·"
_SAID = re.compile(rf"[:：(（]\s*({_QUOTE})")
_MEMBERS = {"rules": "will", "name": "facts", "note": "other"}
_MEMBERS |= {role: role for role in ("relationship", "facts", "values", "style")}
# All facts go into every judge's prompt, and a lorebook can be as long as a novel.
_FACT_CHARACTERS = 12_000
_ARROW = re.compile(r"→|->")


def _is_ban(text: str, *, among_rules: bool) -> bool:
    openings = ("ban", "negation") if among_rules else ("ban",)
    return any(vocabulary(name).match(text.lstrip("*_ ")) for name in openings)


class Written:
    """Collects the members of a persona from one text after another."""

    def __init__(self, name: str, fill: Callable[[str], str] = str, *, has_notes: bool = False):
        self.name, self._fill, self._has_notes = name, fill, has_notes
        self.fields: defaultdict[str, list[Field]] = defaultdict(list)
        self.examples: list[Example] = []
        self.scenes: list[Scene] = []
        self.corrections: list[Correction] = []
        self.slots: dict[str, Slot] = {}
        self._host = self._text = ""
        self._last: dict[str, Line] = {}
        self._speaker = name

    def read(self, text: str, host: str = "", *, role: str = "") -> None:
        """`host` is the text's JSON Pointer, and `role` what it is as a whole, if the layout says."""
        self._host, self._text, self._last = host, text, {}
        lines = list(outline(text))
        spoken = set()
        for exchange in exchanges(
            text, lines, self.name, all_dialogue=role == "examples", in_card=bool(host)
        ):
            spoken |= {line.number for line in (exchange.cue, *exchange.reply) if line}
            self._exchange(exchange)
        for line in lines:
            if line.number not in spoken and "skip" not in line.roles:
                self._line(line, [*line.roles, role] if role else line.roles)
            section = role_of(line.heading)
            self._last[section] = line
            if "style" in line.roles and not section:
                self._last["under style"] = line

    def _clean(self, start: int, end: int) -> str:
        return clean_text(self._fill(self._text[start:end])).strip()

    def _pointer(self, line: Line) -> str:
        if self._host:
            return f"{self._host} line {line.number}" if "\n" in self._text.strip() else self._host
        return f"line {line.number} ({line.heading})" if line.heading else f"line {line.number}"

    def _mark(self, pointer: str, start: int, end: int, whole: Span | None, label: str = "") -> str:
        self.slots[pointer] = Slot(self._host, start, end, label=label, whole=whole)
        return pointer

    def _rows(self, first: Line, last: Line) -> Span:
        """With the line break before them."""
        return max(first.start - 1 - self._text.endswith("\r\n", 0, first.start), 0), last.end

    def _exchange(self, exchange: Exchange) -> None:
        cue, turn = exchange.cue, exchange.reply
        first, last = turn[0], turn[-1]
        rows = [self._clean(row.value if row.label == first.label else row.body, row.end) for row in turn]
        reply = "\n".join(rows)
        reply = _NOT_SENT.sub("", reply) if self._has_notes else reply
        reply = "\n".join(filter(None, map(self._unquoted, self._unquoted(reply).split("\n"))))
        if not reply:
            return
        pointer = self._mark(self._pointer(first), first.value, last.end, self._rows(cue or first, last))
        message = self._unquoted(self._clean(cue.value, cue.end)) if cue and is_message(cue) else ""
        self.examples.append(Example(reply, pointer, message))
        self._speaker = first.label
        if cue and not message:
            situation = self._clean(cue.body, cue.end).rstrip(":：")
            self.scenes.append(Scene(situation, reply, f"“{reply}”", pointer))

    def _unquoted(self, text: str) -> str:
        """In a card, quotation marks set speech off from narration, and are part of the style."""
        return text[1:-1] if not self._host and re.fullmatch(_QUOTE, text) else text.strip()

    def _line(self, line: Line, roles: list[str]) -> None:
        body, value = self._clean(line.body, line.end), self._clean(line.value, line.end)
        own = role_of(line.label)
        if "style" in roles and (loose := vocabulary("in_style").fullmatch(plain_title(line.label))):
            own = loose.lastgroup or ""
        if own == "evidence" and line.is_item:
            self.fields["evidence"].append(Field(value, self._pointer(line)))
        elif "corrections" in roles:
            self._correction(line, own, value)
        else:
            self.fields["prose"].append(Field(body, self._pointer(line)))
            if value and not _PLACEHOLDER.fullmatch(value):
                self._sort(line, roles, own)

    def _sort(self, line: Line, roles: list[str], own: str) -> None:
        """File the line under the role of its own label, or else under that of what it stands under."""
        near = own or role_of(line.title)
        start = line.value if own else line.body
        label, text = self._clean(line.body, start), " ".join(self._clean(start, line.end).split())
        body, pointer = self._clean(line.body, line.end), self._pointer(line)
        self._mark(pointer, start, line.end, self._rows(line, line), label)
        if roles[:1] == ["style"] and (self._has_notes or self._host):
            self._habits_among(line)
        if near in ("phrases", "fixed_phrases"):
            self._phrases(line, near, listed=bool(own) or (line.is_item and not line.label))
        elif near in _HABITS and (own or not line.label):
            self.fields[near].append(Field(text, pointer))
        elif near in ("never", "refusals") and not body.startswith(("|", "✅")):
            # What is quoted after a refusal is how they refuse, not words that they never say.
            said = _SAID.search(text, 1) if near == "refusals" else None
            title = plain_title(line.label if own else line.title)
            ban = text[: said.start()] if said else text
            self.fields["boundaries"].append(Field(f"{title}: {ban}", pointer, said[1] if said else ""))
        elif "examples" in roles and (
            re.fullmatch(_QUOTE, body) or (line.is_quoted and line.title.endswith((":", "：")))
        ):
            self.examples.append(Example(self._unquoted(body), pointer))
        elif "examples" in roles and not (self._host and roles[-1] == "facts"):
            return  # A remark on the examples. In a card's description, though, the traits go on after them.
        elif (line.is_item or self._host or "rules" in roles) and _is_ban(body, among_rules="rules" in roles):
            self.fields["boundaries"].append(Field(body, pointer))
        elif own == "scene":
            self._scene(line.label, text, pointer)
        elif "scenes" in roles and (arrow := _ARROW.search(self._text, start, line.end)):
            self._mark(pointer, arrow.end(), line.end, self._rows(line, line))
            self._scene(self._clean(start, arrow.start()), self._clean(arrow.end(), line.end), pointer)
        else:
            self.fields[next(filter(None, map(_MEMBERS.get, roles)), "other")].append(Field(body, pointer))

    def _scene(self, scene: str, response: str, pointer: str) -> None:
        self.scenes.append(Scene(scene, response, " / ".join(re.findall(_QUOTE, response)), pointer))

    def _phrases(self, line: Line, member: str, *, listed: bool) -> None:
        """The quoted words; or, where the line is plainly a list of them, what stands between its commas."""
        found = [each for each in _QUOTE_OR_ASIDE.finditer(self._text, line.value, line.end) if each[1]]
        marks = int(bool(found))
        if listed and not found:
            pattern = _UNQUOTED if line.label else _WHOLE_ITEM
            found = [each for each in pattern.finditer(self._text, line.value, line.end) if each[1]]
        if not found:
            return
        starts = [each.start() for each in found]
        ends = [line.value + len(self._text[line.value : start].rstrip(_BETWEEN)) for start in starts[1:]]
        ends.append(line.value + len(self._text[line.value : line.end].rstrip("*_。.]")))
        # Only an item of a plain list can be cut or added. In a sentence, the words around it would break.
        is_list = not marks or not re.search(
            r"[^\W_]", _QUOTE_OR_ASIDE.sub("", self._text[line.value : line.end])
        )
        is_alone = (
            len(found) == 1 and not line.label and (is_list or (line.is_item and starts[0] == line.body))
        )
        for number, (each, cut) in enumerate(zip(found, pairwise([starts[0], *ends]), strict=True), 1):
            start, end = each.start() + marks, each.end() - marks
            whole = self._rows(line, line) if is_alone else cut if is_list else None
            pointer = self._mark(f"{self._pointer(line)} #{number}", start, end, whole)
            self.fields[member].append(Field(self._clean(start, end), pointer))
        if member == "phrases" and (is_list or is_alone) and not (line.label and "phrases" in self.slots):
            last = found[-1][0]
            form = f"{last[0]}{{}}{last[-1]}" if marks else "{}"
            between = self._text[ends[-2] : starts[-1]] if found[1:] else ", " if last.isascii() else "、"
            at, between = (line.end, "\n- ") if is_alone else (ends[-1], between)
            self.slots["phrases"] = Slot(self._host, at, at, between + form)

    def _habits_among(self, line: Line) -> None:
        """In a block that mixes the habits, a sentence counts only for one that it names outright."""
        for index, sentence in enumerate(_SENTENCE.finditer(self._text, line.body, line.end), 1):
            for habit in {found.lastgroup or "" for found in vocabulary("topics").finditer(sentence[0])}:
                pointer = self._mark(f"{self._pointer(line)} #{index}", *sentence.span(), None)
                self.fields[f"{habit} named"].append(Field(self._clean(*sentence.span()), pointer))

    def _correction(self, line: Line, role: str, value: str) -> None:
        if role == "before":
            self.corrections.append(Correction(value, "", self._pointer(line)))
        elif role == "after" and self.corrections:
            old = self.corrections.pop()
            self.corrections.append(Correction(old.before, value, old.pointer))
            self.fields["prose"].append(Field(value, self._pointer(line)))
        elif vocabulary("logged_rule").search(self._text, line.body, line.end):
            # These are played as they stand, and outrank the rest.
            rule = Field(self._clean(line.body, line.end), self._pointer(line))
            self.fields["boundaries"].append(rule)
            self.fields["prose"].append(rule)

    def openings(self, wording: dict[str, Any]) -> Iterator[tuple[str, Slot]]:
        """Where each kind of addition would go in the text that was read last."""
        end = len(self._text.rstrip())
        for name, form in wording["forms"].items():
            section = name if name in ("scenes", "examples") else "style"
            last = self._last.get(section) or self._last.get(f"under {section}")
            at, heading = (last.end, "") if last else (end, f"\n\n## {wording['headings'][section]}\n")
            form = form.replace("NAME", self._speaker.replace("{", "{{").replace("}", "}}"))
            if name == "examples" and last and not last.is_quoted:
                form = form.replace("> ", "")
            yield name, Slot(self._host, at, at, form, heading)

    def members(self, openings: dict[str, Slot], place: str, wording: dict[str, Any]) -> dict[str, Any]:
        """Most of a Persona's arguments. `place` starts the pointer of whatever is not written yet."""
        fields = self.fields
        openings = openings | {"phrases": self.slots.pop("phrases", openings["phrases"])}
        called = wording["places"]
        absent = {name: f"{place}({called[name]})" for name in called}
        absent["examples"] = "examples"  # No finding points to it.
        if fields["phrases"]:
            absent["phrases"] = fields["phrases"][0].pointer.rpartition(" #")[0] + f" ({called['phrases']})"
        if style := fields["style"]:
            whole = "\n".join(each.text for each in style)
            fields["tone"].append(Field(whole, wording["and_after"].format(style[0].pointer)))

        def first(name: str) -> Field:
            return [*fields[name], *fields[f"{name} named"], Field("", absent[name])][0]

        said = [(each.pointer, each.text) for each in fields["prose"] + fields["facts"]]
        facts = fields["relationship"] + fields["facts"]
        sizes = accumulate((len(each.text) for each in facts), initial=0)
        listed = ("phrases", "fixed_phrases", "boundaries", "will", "values", "evidence", "prose")
        return {name: fields[name] for name in listed} | {
            "name": self.name,
            "content_digest": digest([said, self.examples]),
            "habits": Habits(*map(first, _HABITS)),
            "lists": Lists(*(absent[name] for name in Lists.__struct_fields__)),
            "relationship": first("relationship"),
            "facts": [each for each, size in zip(facts, sizes, strict=False) if size < _FACT_CHARACTERS],
            "scenes": self.scenes,
            "examples": self.examples,
            "corrections": self.corrections,
            "slots": self.slots | {absent[name]: slot for name, slot in openings.items()},
        }
