"""A persona.json, with its loose shapes evened out and every piece tied to its JSON Pointer."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from eval_consistency.inputs import limits
from eval_consistency.inputs.files import blank_fence, clean_text, parse_json, read_text
from eval_consistency.inputs.json_places import Places, Span, keys_of, pointer_to
from eval_consistency.inputs.personas.review import content_problems, evidence_problems
from eval_consistency.inputs.personas.shape import Problem, has_right_shape, key_problems, shape_problems
from eval_consistency.inputs.wording import kind_of
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

HABITS = "/L2_expression/message_habits"
INTERACTION = "/L4_interaction_patterns"

_MOST_WARNINGS = 3
_MOST_ERRORS = 10


class Field(Struct, frozen=True):
    """A piece of the persona, and where it is written. If `text` is empty, where it would be written."""

    text: str
    pointer: str
    evidence: str = ""


class Scene(Struct, frozen=True):
    """How the person responds in one kind of situation."""

    scene: str
    response: str
    evidence: str
    pointer: str


class Example(Struct, frozen=True):
    """A whole turn of example dialogue, a bubble a line."""

    text: str
    pointer: str
    user_message: str = ""


class Correction(Struct, frozen=True):
    """An entry in the log of corrections. `field` is the log's own name for what was corrected."""

    before: str
    after: str
    field: str
    pointer: str


class Habits(Struct, frozen=True):
    """How the person writes, as the persona describes it."""

    length: Field
    bursts: Field
    punctuation: Field
    emoji: Field
    tone: Field


class Lists(Struct, frozen=True):
    """Where each list stands, or would stand: for findings about a whole list, and for adding to it."""

    phrases: str
    scenes: str
    boundaries: str


class ActorPrompt(Struct, frozen=True):
    """What a model is given to play the persona, as its own tool would give it."""

    system: str
    played: str  # For the report: the file or card that this is.
    greeting: str = ""  # The character's first turn.
    after_history: str = ""  # Instructions that follow the chat.


class Persona(Struct, frozen=True, dict=True):
    """`source` and `document` are as written; the methods that give text give it clean (`clean_text`)."""

    path: Path
    source: str
    document: dict[str, Any]
    warnings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.text("/meta/name") or self.path.resolve().parent.name

    @property
    def is_self(self) -> bool:
        return self.text("/meta/type") == "self"

    @property
    def kind(self) -> Literal["person", "self", "character"]:
        """A character is fiction, such as a card or an agent's soul."""
        return "self" if self.is_self else "person"

    @property
    def habits(self) -> Habits:
        names = ("avg_length", "multi_send_pattern", "punctuation", "emoji_usage")
        pointers = [*(f"{HABITS}/{name}" for name in names), "/L2_expression/language_style"]
        return Habits(*(Field(self.text(pointer), pointer) for pointer in pointers))

    @property
    def lists(self) -> Lists:
        return Lists(f"{HABITS}/signature_phrases", f"{INTERACTION}/scene_responses", "/L0_hard_traits")

    @property
    def phrases(self) -> list[Field]:
        """The catchphrases, as listed. An item may hold several, or describe one."""
        return self.entries(self.lists.phrases)

    @property
    def fixed_phrases(self) -> list[Field]:
        """Set phrases and running jokes, which count when used but are not expected."""
        return self.entries(f"{HABITS}/fixed_phrases") + self.entries(f"{INTERACTION}/fixed_memes")

    @property
    def will(self) -> list[Field]:
        """What the person always does."""
        return self.hard_traits("will")

    @property
    def relationship(self) -> Field:
        pointers = (f"{INTERACTION}/relationship_context", "/meta/relationship")
        pointer = next(filter(self.text, pointers), pointers[0])
        return Field(self.text(pointer), pointer)

    @property
    def facts(self) -> list[Field]:
        """Name, age, work, family and the like."""
        pointers = ("/meta/name", "/L1_identity/basic_info", "/L1_identity/self_perception")
        return [Field(text, pointer) for pointer in pointers if (text := self.text(pointer))]

    @property
    def values(self) -> list[Field]:
        """How a `self` persona decides, and what it values."""
        scored = [
            Field(f"{each.text}: {self.value(f'{each.pointer}/score')}/10", each.pointer, each.evidence)
            for each in self.decision_parameters()
        ]
        ranking = " > ".join(each.text for each in self.entries("/L4_values/ranking"))
        return [*scored, Field(ranking, "/L4_values/ranking")] if ranking else scored

    @property
    def corrections(self) -> list[Correction]:
        """Oldest first."""
        return [
            Correction(*(self.text(f"{place}/{key}") for key in ("before", "after", "field")), place)
            for place, _ in self._items("/L5_corrections")
        ]

    @property
    def content_digest(self) -> str:
        """Names what the persona says, however the file is indented or encoded."""
        return digest(self.document)

    @property
    def source_digest(self) -> str:
        """Names the text as written, in every file that it was read from."""
        return digest(self.source)

    @property
    def examples(self) -> list[Example]:
        return []

    @property
    def prose(self) -> list[Field]:
        """Free text that no other member holds. Only a model reads rules from it."""
        return []

    @property
    def may(self) -> tuple[Literal["say_ai", "narrate", "write_user"], ...]:
        """What the layout itself allows, as a card allows narration."""
        return ()

    @property
    def actor_prompt(self) -> ActorPrompt:
        current = {layer: content for layer, content in self.document.items() if layer != "L5_corrections"}
        return ActorPrompt(json.dumps(current, ensure_ascii=False, indent=1), self.path.name)

    def value(self, pointer: str) -> Any:
        node: Any = self.document
        for key in keys_of(pointer):
            if isinstance(node, list) and key.isdecimal() and int(key) < len(node):
                node = node[int(key)]
            else:
                node = node.get(key) if isinstance(node, dict) else None
        return node

    def text(self, pointer: str) -> str:
        """The prose at `pointer`; empty where there is none."""
        return _text(self.value(pointer))

    def entries(self, pointer: str) -> list[Field]:
        """The list at `pointer`, whether it holds strings or objects. Items are not yet split at `/`."""
        found = []
        for place, item in self._items(pointer):
            fields = item if isinstance(item, dict) else {"trait": item}
            if text := _text(fields.get("trait")) or _text(fields.get("meme")) or _text(fields.get("phrase")):
                found.append(Field(text, place, _quotes(fields.get("evidence"))))
        return found

    def hard_traits(self, member: str) -> list[Field]:
        return self.entries(f"/L0_hard_traits/{member}") + self.entries(f"/L0_hard_override/{member}")

    @property
    def boundaries(self) -> list[Field]:
        """Everything that the persona must not do."""
        hard = self.hard_traits("wont") + self.hard_traits("bottom_line")
        return hard + self.entries(f"{INTERACTION}/boundaries")

    @property
    def scenes(self) -> list[Scene]:
        return [
            Scene(
                _text(item.get("scene")),
                _text(item.get("typical_response")),
                _quotes(item.get("evidence")),
                place,
            )
            for place, item in self._items(f"{INTERACTION}/scene_responses")
            if isinstance(item, dict)
        ]

    def decision_parameters(self) -> list[Field]:
        parameters = self.value(pointer := "/L3_decision_params/parameters")
        return [
            Field(name, pointer_to(pointer, name), _quotes(fields.get("evidence")))
            for name, fields in (parameters.items() if isinstance(parameters, dict) else ())
            if isinstance(fields, dict)
        ]

    @property
    def evidence(self) -> list[Field]:
        """Every `evidence` field outside the log of corrections, under its own pointer."""
        layers = {key: layer for key, layer in self.document.items() if key != "L5_corrections"}
        return list(_evidence(layers, ""))

    def line_of(self, pointer: str) -> int | None:
        """The line of that field, or of its nearest parent that exists."""
        return self._places.line(pointer) if self.source else None

    def span_of(self, pointer: str) -> Span | None:
        """Where the value stands: `source[start:end]` is its JSON. None if there is no such field."""
        return self._places.span(pointer) if self.source else None

    @cached_property
    def _places(self) -> Places:
        return Places(blank_fence(self.source))

    def _items(self, pointer: str) -> list[tuple[str, Any]]:
        items = self.value(pointer)
        return [(f"{pointer}/{n}", item) for n, item in enumerate(items)] if isinstance(items, list) else []


def _text(value: object) -> str:
    return clean_text(value).strip() if isinstance(value, str) else ""


def _quotes(evidence: object) -> str:
    return "\n".join(filter(None, map(_text, evidence))) if isinstance(evidence, list) else _text(evidence)


def _evidence(node: Any, pointer: str) -> Iterator[Field]:
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if key == "evidence" and (text := _quotes(child)):
            yield Field(text, f"{pointer}/{key}")
        elif isinstance(child, dict | list):
            yield from _evidence(child, pointer_to(pointer, key))


def read_persona(path: Path) -> Persona:
    """Read without validating. Only what is no JSON object, or is plainly another thing, is refused."""
    source, document = "", None
    try:
        source = read_text(path, limits.DOCUMENT_BYTES, keep_line_ends=True)
        document = parse_json(source, path)
        if not isinstance(document, dict):
            raise InputError(f'holds {kind_of(document)}. A persona is one object: {{"meta": ...}}', path)
    except InputError:
        _refuse_lookalike(path, source, document)
        raise
    if "meta" not in document:
        _refuse_lookalike(path, source, document)
    if _count_values(document) > limits.PERSONA_VALUES:
        message = f"holds more than {limits.PERSONA_VALUES:,} values, the limit for a persona"
        raise InputError(f"{message}. Keep chat logs out of it", path)
    return Persona(path, source, document)


def _count_values(node: Any) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return 1 + sum(map(_count_values, children))


def _refuse_lookalike(path: Path, source: str, document: Any) -> None:
    from eval_consistency.inputs.lookalikes import lookalike

    if message := lookalike(path, source, document):
        raise InputError(message, path) from None


def all_problems(persona: Persona) -> list[Problem]:
    """Errors first, and each kind in the order of the file."""
    wrong = shape_problems(persona.document)
    known = {problem.pointer for problem in wrong}
    others = key_problems(persona.document) + content_problems(persona)
    problems = wrong + evidence_problems(persona) + [p for p in others if p.pointer not in known]
    return sorted(problems, key=lambda problem: (problem.severity, persona.line_of(problem.pointer)))


def load_persona(path: Path) -> Persona:
    """Read and validate. A wrong shape is an InputError; thin evidence is a warning on the result."""
    persona = read_persona(path)
    if not has_right_shape(persona.document) and (wrong := shape_problems(persona.document)):
        lines = _summary(persona, wrong, _MOST_ERRORS)
        raise InputError("\n  ".join(["the persona has the wrong shape.", *lines]), path)
    doubts = evidence_problems(persona) + key_problems(persona.document)
    warnings = tuple(f"{path}, {line}" for line in _summary(persona, doubts, _MOST_WARNINGS))
    return structs.replace(persona, warnings=warnings)


def _summary(persona: Persona, problems: list[Problem], most: int) -> list[str]:
    lines = [f"line {persona.line_of(problem.pointer)}: {problem}" for problem in problems[:most]]
    more = len(problems) - most
    return [*lines, f"and {more} more: see `persona-eval validate`"] if more > 0 else lines
