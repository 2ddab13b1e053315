"""Forge's persona.json."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eval_consistency import languages
from eval_consistency.inputs.personas.json_fields import as_text, items_at, leaves, pointer_to, value_at
from eval_consistency.inputs.personas.persona import (
    ActorPrompt,
    Correction,
    Example,
    Field,
    Habits,
    Lists,
    Persona,
    Scene,
    wording_for,
)
from eval_consistency.support.digest import digest

HABITS = "/L2_expression/message_habits"
INTERACTION = "/L4_interaction_patterns"
PARAMETERS = "/L3_decision_params/parameters"
EXAMPLES = "/L2_expression/examples"
LOG = "/L5_corrections"
TEXT_KEYS = ("trait", "meme", "phrase")

_HABITS = [f"{HABITS}/{key}" for key in ("avg_length", "multi_send_pattern", "punctuation", "emoji_usage")]
_IDENTITY = ("/meta/name", "/L1_identity/basic_info", "/L1_identity/labels")
_NOT_DESCRIPTION = {"evidence", "source", "confidence", "fixed_phrases", "examples"}
# What forge's runtime takes from the JSON to play another person, and oneself.
_CHAT_CARD = ("/L1_identity/basic_info", "/L2_expression", INTERACTION)
_DECISION_CARD = ("/L1_identity/basic_info", "/L2_expression", "/L3_decision_params", "/L4_values")


def entries(document: Any, pointer: str) -> list[Field]:
    """The list at `pointer`, whether it holds strings or objects, or is one string."""
    found, whole = [], value_at(document, pointer)
    for place, item in [(pointer, whole)] if isinstance(whole, str) else items_at(document, pointer):
        fields = item if isinstance(item, dict) else {"trait": item}
        if text := next(filter(None, (as_text(fields.get(key)) for key in TEXT_KEYS)), ""):
            found.append(Field(text, place, as_text(fields.get("evidence"), "\n")))
    return found


def hard_traits(document: Any, *members: str) -> list[Field]:
    layers = ("L0_hard_traits", "L0_hard_override")
    pointers = (f"/{layer}/{member}" for member in members for layer in layers)
    return [each for pointer in pointers for each in entries(document, pointer)]


def parameters(document: Any) -> list[Field]:
    scored, found = value_at(document, PARAMETERS), []
    for key, each in scored.items() if isinstance(scored, dict) else ():
        scale = languages.data(languages.DEFAULT, "personas")["scales"].get(key, "")
        text = f"{key}: {as_text(value_at(each, '/score'))}/10 {scale}".strip()
        found.append(Field(text, pointer_to(PARAMETERS, key), as_text(value_at(each, "/evidence"), "\n")))
    return found


def read_forge(path: Path, source: str, document: dict[str, Any], beside: dict[str, str]) -> Persona:
    def field(pointer: str, between: str = "; ") -> Field:
        return Field(as_text(value_at(document, pointer), between), pointer)

    def written(*pointers: str) -> list[Field]:
        """Each text, and each item of a list."""
        found = (entries(document, pointer) or [field(pointer)] for pointer in pointers)
        return [each for fields in found for each in fields if each.text]

    def records(pointer: str, *keys: str) -> list[tuple[str, ...]]:
        """Each object of a list, as its pointer and its text under each key."""
        items = [(place, item) for place, item in items_at(document, pointer) if isinstance(item, dict)]
        return [(place, *(as_text(item.get(key), "\n") for key in keys)) for place, item in items]

    name = field("/meta/name").text or path.resolve().parent.name
    is_self = field("/meta/type").text == "self"
    relationships = (f"{INTERACTION}/relationship_context", "/meta/relationship")
    ranking = field("/L4_values/ranking", " > ")
    memes = entries(document, f"{INTERACTION}/fixed_memes")
    shared = [
        Field(as_text([each.text, field(f"{each.pointer}/context").text], ": "), each.pointer)
        for each in memes
    ]
    layers = {key: layer for key, layer in document.items() if f"/{key}" != LOG}
    bans = hard_traits(document, "wont", "bottom_line")
    layer = "/L0_hard_override" if "L0_hard_override" in document else "/L0_hard_traits"
    lists = Lists(f"{HABITS}/signature_phrases", f"{INTERACTION}/scene_responses", layer)
    scenes = records(lists.scenes, "scene", "typical_response", "evidence")
    markdown = beside.get("persona.md", "").strip()
    played = "persona.md" if markdown else f"{path.name} (chat card)"
    return Persona(
        path=path,
        layout="forge",
        source=source,
        beside=beside,
        content_digest=digest(document),
        name=name,
        kind="self" if is_self else "person",
        habits=Habits(*map(field, [*_HABITS, "/L2_expression/language_style"])),
        lists=lists,
        phrases=entries(document, lists.phrases),
        fixed_phrases=entries(document, f"{HABITS}/fixed_phrases") + memes,
        scenes=[Scene(scene, response, evidence, at) for at, scene, response, evidence in scenes],
        boundaries=bans + entries(document, f"{INTERACTION}/boundaries"),
        will=hard_traits(document, "will"),
        relationship=(written(*relationships) or [field(relationships[0])])[0],
        # Forge has no field for what they call the user: it is told with the relationship.
        facts=written(*_IDENTITY, *relationships) + shared,
        values=parameters(document) + ([ranking] if ranking.text else []),
        evidence=list(_evidence(layers, "")),
        examples=[
            Example(said, at, cue) for at, said, cue in records(EXAMPLES, "reply", "user_message") if said
        ],
        corrections=[Correction(before, after, at) for at, before, after in records(LOG, "before", "after")],
        prose=list(_prose(layers)),
        actor_prompt=played_by_forge(name, markdown or _card(document, is_self), played),
    )


def _evidence(node: Any, pointer: str) -> Iterator[Field]:
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if key == "evidence" and (text := as_text(child, "\n")):
            yield Field(text, f"{pointer}/{key}")
        elif isinstance(child, dict | list):
            yield from _evidence(child, pointer_to(pointer, key))


def _prose(layers: dict[str, Any]) -> Iterator[Field]:
    for pointer, value in leaves(layers):
        parent, _, key = pointer.rpartition("/")
        is_description = pointer.startswith("/L") and _NOT_DESCRIPTION.isdisjoint(pointer.split("/"))
        if is_description and (text := as_text(value)):
            yield Field(text, parent if key in TEXT_KEYS else pointer)


def _card(document: dict[str, Any], is_self: bool) -> str:
    """The fields that forge plays from, a line each. They hold no evidence."""
    members = ("will", "wont", "bottom_line") if is_self else ("will", "wont")
    lines = [f"- {member}: {each.text}" for member in members for each in hard_traits(document, member)]
    for part in _DECISION_CARD if is_self else _CHAT_CARD:
        lines += _card_lines(part.rpartition("/")[2], value_at(document, part))
    return "\n".join(lines)


def _card_lines(key: str, value: Any) -> Iterator[str]:
    if (isinstance(value, dict) and key in ("message_habits", "parameters")) or key.startswith("L"):
        for inner, child in (value if isinstance(value, dict) else {}).items():
            yield from _card_lines(inner, child)
    elif key == "examples" or key not in _NOT_DESCRIPTION:
        for item in value if isinstance(value, list) else [value]:
            parts = [each for at, each in leaves(item) if _NOT_DESCRIPTION.isdisjoint(at.split("/"))]
            if text := as_text(parts, " → "):
                yield f"- {key}: {text}"


def played_by_forge(name: str, description: str, played: str) -> ActorPrompt:
    """Forge's files only describe the person; its skill adds the rules of play."""
    rules = wording_for(description)["forge_rules"].format(name=" ".join(name.split()))
    return ActorPrompt(f"{rules}\n\n{as_text(description)}", played)
