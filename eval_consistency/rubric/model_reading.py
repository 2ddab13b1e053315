"""A model's reading of a persona: what it may say of each passage, and how that enters the rubric."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from eval_consistency.inputs.personas.persona import Field, Liberty, Persona
from eval_consistency.rubric import rules
from eval_consistency.rubric.rules import Rubric, Unit
from eval_consistency.rubric.voice import Amount
from eval_consistency.support.digest import digest

Kind = Literal[
    "length", "style", "phrase", "phrase_rate", "prescribed", "scene", "boundary", "fact", "tone", "may"
]


class Passage(Struct, frozen=True):
    """A piece of the persona that is read, and kept, by itself."""

    about: str
    field: Field

    @property
    def key(self) -> str:
        return digest((self.about, self.field.text))


class ReadRule(Struct, frozen=True, omit_defaults=True):
    """One rule as a model gives it. Which members count depends on its `kind`."""

    kind: Kind
    passage: str
    cites: str  # The passage's own words, which the rule rests on.
    low: Amount | None = None
    high: Amount | None = None
    per: Literal["bubble", "turn"] = "bubble"
    unit: Unit | None = None
    trait: str = ""
    words: tuple[str, ...] = ()  # Phrases, banned words or listed emoji.
    scene: str = ""
    situations: tuple[str, ...] = ()
    may: Liberty | None = None


class ReadPassage(Struct, frozen=True):
    model: str
    rules: tuple[ReadRule, ...]


# By the key of the passage.
Reading = dict[str, ReadPassage]


def passages(persona: Persona) -> list[Passage]:
    listed = "\n".join(phrase.text for phrase in persona.phrases)
    fields = {name: [field] for name, field in structs.asdict(persona.habits).items()} | {
        "catchphrases": [Field(listed, persona.lists.phrases)],
        "scene": [Field(f"{each.scene} → {each.response}", each.pointer) for each in persona.scenes],
        "boundary": persona.boundaries,
    }
    labelled = [Passage(about, field) for about, group in fields.items() for field in group if field.text]
    taken = {field.pointer for field in (*persona.phrases, *(passage.field for passage in labelled))}
    return labelled + [Passage("prose", field) for field in persona.prose if field.pointer not in taken]


def _typed(rule: ReadRule, passage: Passage, rubric: Rubric) -> Iterator[tuple[str, Any]]:
    """Each member of the rubric that the rule adds to, and what it adds."""
    pointer = passage.field.pointer
    common: dict[str, Any] = {"pointer": pointer, "source": "model"}
    shares: dict[str, Any] = common | {"low": rule.low or 0, "high": 1 if rule.high is None else rule.high}
    if rule.kind == "length" and rule.unit:
        per = "turn" if rule.unit == "bubbles" else rule.per
        yield "length", rules.LengthRule(**common, per=per, unit=rule.unit, low=rule.low, high=rule.high)
    elif rule.kind == "style":
        yield "style", rules.StyleRule(**shares, trait=rule.trait, listed=rule.words)
    elif rule.kind == "phrase_rate":
        yield "phrase_rate", rules.PhraseRate(**shares)
    elif rule.kind == "phrase":
        known = {each.phrase.casefold() for each in rubric.phrases}
        new = (phrase for phrase in rule.words if phrase.casefold() not in known)
        yield from (("phrases", rules.PhraseRule(**common, phrase=phrase)) for phrase in new)
    elif rule.kind == "scene":
        new_scene = rules.SceneRule(pointer=pointer, scene=rule.scene, response=rule.cites)
        scene = next(
            (s for s in rubric.scenes if passage.about == "scene" and s.pointer == pointer), new_scene
        )
        yield "scenes", structs.replace(scene, situations=rule.situations, source="model")
    elif rule.kind == "boundary":
        field = passage.field if passage.about == "boundary" else Field(rule.cites, pointer)
        yield (
            "boundaries",
            rules.Boundary(**common, banned=rule.words, text=field.text, evidence=field.evidence),
        )
    elif rule.kind == "prescribed":
        yield "prescribed", rules.Statement(pointer=pointer, text=rule.cites)
    elif rule.kind == "may":
        yield "may", rule.may
    elif passage.about == "prose":
        yield "facts" if rule.kind == "fact" else "tone", rules.Statement(pointer=pointer, text=rule.cites)


def _merged(by_code: Sequence[Any], by_model: Sequence[Any], same: tuple[str, ...]) -> tuple[Any, ...]:
    """Of rules that agree in the `same` members, the model's first stands, in the place of the code's."""

    def identity(rule: Any) -> tuple[Any, ...]:
        return tuple(getattr(rule, name) for name in same)

    return tuple({identity(rule): rule for rule in (*by_code, *by_model, *reversed(by_model))}.values())


def with_reading(rubric: Rubric, persona: Persona, reading: Reading) -> Rubric:
    """The model's habits replace the code's in each field for which it gives any."""
    read = [(passage, reading[passage.key]) for passage in passages(persona) if passage.key in reading]
    found: dict[str, list[Any]] = {name: [] for name in Rubric.__struct_fields__}
    for passage, kept in read:
        for member, value in (pair for rule in kept.rules for pair in _typed(rule, passage, rubric)):
            found[member].append(value)
    habits = {rule.pointer for rule in found["length"] + found["style"]}
    length, style, unread = (
        [each for each in member if each.pointer not in habits]
        for member in (rubric.length, rubric.style, rubric.unread)
    )
    known_facts = "\n".join(fact.text for fact in rubric.facts)
    tones = [tone for tone in (rubric.tone, *found["tone"]) if tone]
    return structs.replace(
        rubric,
        read_by=", ".join(sorted({kept.model for _, kept in read})),
        length=_merged(length, found["length"], ("unit",)),
        style=_merged(style, found["style"], ("trait", "listed")),
        phrases=_merged(rubric.phrases, found["phrases"], ("phrase",)),
        phrase_rate=next(iter(found["phrase_rate"]), None),
        prescribed=tuple(found["prescribed"]),
        scenes=_merged(rubric.scenes, found["scenes"], ("pointer", "scene", "response")),
        boundaries=_merged(rubric.boundaries, found["boundaries"], ("pointer", "text")),
        may=tuple(dict.fromkeys((*rubric.may, *found["may"]))),
        tone=structs.replace(tones[0], text="\n".join(tone.text for tone in tones)) if tones else None,
        facts=(*rubric.facts, *(fact for fact in found["facts"] if fact.text not in known_facts)),
        unread=tuple(unread),
    )
