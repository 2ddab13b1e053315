"""Some tools keep a persona in two files. Here a change to one is carried to the other, and logged."""

import re
from collections.abc import Iterator
from datetime import date
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec import Struct, structs

from eval_consistency.analysis.suggestions import patches
from eval_consistency.analysis.suggestions.patches import Patch
from eval_consistency.inputs.personas.forge import LOG
from eval_consistency.inputs.personas.json_fields import as_text, keys_of, value_at
from eval_consistency.inputs.personas.loading import document_of
from eval_consistency.inputs.personas.markdown_layouts import front_matter
from eval_consistency.inputs.personas.outline import role_of
from eval_consistency.inputs.personas.persona import Example, Field, Habits, Persona, Scene, Slot, wording_for
from eval_consistency.rubric.measured import apart, together

Item = Field | Scene | Example


class Difference(Struct, frozen=True):
    """One item of a member of `Persona`, before and after. None where it was added or removed."""

    member: str
    old: Item | None
    new: Item | None


def words(item: Item | None) -> str:
    return "" if item is None else item.response if isinstance(item, Scene) else item.text


def _members(persona: Persona) -> dict[str, list[Item]]:
    spoken = {each.pointer for each in persona.examples}
    members: dict[str, list[Item]] = {name: [each] for name, each in structs.asdict(persona.habits).items()}
    # A tone that is pieced together from several lines is no one field.
    if not persona.is_json and persona.habits.tone.pointer not in persona.slots:
        members["tone"] = []
    members["scenes"] = [each for each in persona.scenes if each.pointer not in spoken]
    lists = ("phrases", "fixed_phrases", "boundaries", "will", "facts", "values", "examples")
    return members | {name: getattr(persona, name) for name in lists}


def differences(old: Persona, new: Persona) -> Iterator[Difference]:
    for (member, before), after in zip(_members(old).items(), _members(new).values(), strict=True):
        matcher = SequenceMatcher(None, list(map(words, before)), list(map(words, after)), autojunk=False)
        for tag, start, end, new_start, new_end in matcher.get_opcodes():
            if tag != "equal" and member in ("phrases", "fixed_phrases", "examples"):
                # One that is added where another was removed is no correction of it.
                yield from (Difference(member, each, None) for each in before[start:end])
                yield from (Difference(member, None, each) for each in after[new_start:new_end])
            elif tag != "equal":
                pairs = zip_longest(before[start:end], after[new_start:new_end])
                yield from (Difference(member, *pair) for pair in pairs)


def _changed_parts(change: Difference) -> tuple[str, str]:
    """The words before and after. Where only a measurement changed, the prose beside it is left out."""
    (old_prose, old), (new_prose, new) = (apart(words(each)) for each in (change.old, change.new))
    return (old, new) if new and old_prose == new_prose else (words(change.old), words(change.new))


def _reworded(habit: str, change: Difference) -> str:
    """The other file keeps its own words for a habit, unless the change corrects those too."""
    prose, measurement = apart(_changed_parts(change)[1])
    return (
        together(apart(habit)[0], measurement) if measurement and not (prose and habit) else words(change.new)
    )


def _only_line(persona: Persona, text: str) -> list[Item]:
    """The line that holds just this text after any label, unless several do."""
    whole = re.compile(rf"(?:[^:：]*[:：][*_ ]*)?{re.escape(text)}")
    lines = [each for each in persona.prose if each.pointer in persona.slots and whole.fullmatch(each.text)]
    return [*lines] if text and len(lines) == 1 else []


def carried(change: Difference, other: Persona) -> Patch | None:
    """The same change to the other file; None if it has no sure place there."""
    items, new = _members(other)[change.member], change.new
    if new and words(new) in map(words, items):
        return ()
    is_habit = change.member in Habits.__struct_fields__
    same = [each for each in items if change.old and words(each).endswith(words(change.old))]
    if is_habit:
        # Under a label that names no habit, its line is still known by its words.
        same = [] if any(map(words, items)) else _only_line(other, words(change.old))
    if is_habit and items and not same:
        patch = patches.set_text(other, items[0].pointer, _reworded(words(items[0]), change))
    elif len(same) == 1 and new:
        label = words(same[0]).removesuffix(words(change.old))
        patch = patches.set_text(other, same[0].pointer, label + words(new))
    elif change.old:
        patch = patches.remove_items(other, [each.pointer for each in same]) if len(same) == 1 else ()
    elif isinstance(new, Scene):
        patch = patches.add_scene(other, new.scene, new.response, new.evidence.strip("“”"))
    elif isinstance(new, Example):
        patch = patches.add_examples(other, [(new.user_message, new.text)])
    else:
        patch = patches.add_phrases(other, [words(new)]) if change.member == "phrases" else ()
    # Markdown with none of the known sections is laid out in its owner's own way.
    return patch if patch and other.layout not in ("prompt", "soul") else None


def line_for(change: Difference, other: Persona) -> str:
    """For the user to make the change by hand."""
    form = wording_for(other.source)["forms"].get(change.member, "").strip()
    new = f"{change.new.scene} → {words(change.new)}" if isinstance(change.new, Scene) else words(change.new)
    lines = {"-": words(change.old), "+": new and (form.format(new) if form.count("{}") == 1 else new)}
    return "\n".join(f"{sign} {line}" for sign, line in lines.items() if line)


def next_version(persona: Persona) -> str:
    if persona.is_json:
        version = as_text(value_at(document_of(persona), "/meta/version"))
    else:
        version = stated[1] if (stated := front_matter(persona.source, "version")) else ""
    numbers = re.match(r"(v?\d{1,9})(?:\.(\d{1,9}))?", version)
    return f"{numbers[1]}.{int(numbers[2] or 0) + 1}" if numbers else "v1.1"


def logged(old: Persona, new: Persona, version: str) -> Patch:
    """What forge's writer adds to an edit: the version, the date, and an entry in L5."""
    stamps = {"version": version, "last_updated": date.today().isoformat()}
    wording = wording_for("".join(each.text for each in old.prose))
    entries = []
    changes = list(differences(old, new))
    examples = [each for each in changes if each.member == "examples"]
    added = sum(each.new is not None for each in examples)
    for change in [each for each in changes if each.member != "examples"] + examples[:1]:
        item = change.new or change.old
        layer, *keys = keys_of(item.pointer) if item and new.is_json else [""]
        field = ".".join(key for key in keys if not key.isdecimal())
        before, after = (" ".join(each.split()) for each in _changed_parts(change))
        if change.member == "examples":
            # One entry stands for them all.
            counts = {"old": len(old.examples), "new": len(new.examples), "added": added}
            before, after = (each.format(**counts) for each in wording["logged_examples"])
        entry = {"date": stamps["last_updated"], "layer": layer[:2], "field": field}
        entries.append(entry | {"before": before, "after": after, "reason": wording["reason"]})
    if new.is_json:
        document = document_of(new)
        stamped = [op for key in stamps for op in patches.setting(document, f"/meta/{key}", stamps[key])]
        return (*stamped, *patches.appending(document, LOG, entries))
    # The newest entry goes first, right under the log's last heading.
    headings = re.finditer(r"^#+ *([^\r\n]*)", new.source, re.MULTILINE)
    ends = [each.end() for each in headings if role_of(each[1]) == "corrections"]
    at, log = (ends[-1], "") if ends else (len(new.source.rstrip()), wording["log_heading"])
    log += "".join(wording["log"].format(**entry) for entry in entries)
    edits = {found.span(1): stamps[key] for key in stamps if (found := front_matter(new.source, key))}
    edits[at, at] = log
    return tuple(op for span, text in edits.items() for op in patches.splicing(new, Slot("", *span), text))
