"""Whether a field reflects a correction, and the patch where there is only one way to make it."""

import re

from eval_consistency.analysis.suggestions.corrections import wording
from eval_consistency.analysis.suggestions.corrections.fields import Fields
from eval_consistency.analysis.suggestions.corrections.wording import holds, plain, without
from eval_consistency.analysis.suggestions.patches import Patch, removing, setting

Mend = tuple[str, Patch]  # The field to change, and the patch if there is one.

_PHRASE_LIST = re.compile(
    r".*/(?:signature_phrases|fixed_phrases|fixed_memes|\w+_markers|labels|daily_topics)(?=/|$)"
)
_BAN_LIST = re.compile(r"/(?:wont|bottom_line|boundaries)(?=/|$)")
# An item of a list, or the member that is the point of one.
_ITEM = re.compile(r"(.*/\d+)(?:/(?:trait|phrase|meme|typical_response))?")


def phrase_list(pointer: str) -> str | None:
    found = _PHRASE_LIST.match(pointer)
    return found[0] if found and not pointer.endswith("/context") else None


def _item(pointer: str) -> str:
    return found[1] if (found := _ITEM.fullmatch(pointer)) else ""


def of_phrases(fields: Fields, pointer: str, before: str, after: str) -> Mend | None:
    items = {at: text for at, text in fields.texts(pointer).items() if _item(at)}
    listed = set(map(plain, items.values()))

    def phrases(value: str) -> list[str]:
        return [value] if plain(value) in listed else wording.phrases_in(value)

    old, new = phrases(before), phrases(after)
    named = {at: text for at, text in items.items() if plain(text) in map(plain, old)}
    # The old phrase may be named inside a sentence, or share an item with others.
    mentioned = named or {at: text for at, text in items.items() if holds(before or after, text)}
    shared = [
        at for at, text in items.items() if {*map(plain, old)} & {*map(plain, wording.phrases_in(text))}
    ]
    if wording.asks_removal(after, [*mentioned.values(), *old], of_phrase=True):
        meant = {at: text for at, text in mentioned.items() if holds(after, text)} or mentioned
        if meant:
            return next(iter(meant)), removing(map(_item, meant))
        return (shared[0], ()) if shared else None

    bare = plain(after) in listed or all(
        plain(phrase) in listed or wording.is_bare_phrase(phrase) for phrase in new
    )
    # Words around a quotation make it a remark: `says "mate", not "dude"`.
    bare = bare and not wording.tokens(without(after, new))
    if not bare:
        if mentioned and (before or wording.is_denial(after)):
            return next(iter(mentioned)), ()
        reflected = any(holds(after, text) or wording.says_alike(text, after) for text in items.values())
        return None if reflected or wording.is_denial(after) else (pointer, ())

    gone = [at for at, text in named.items() if plain(text) not in map(plain, new)]
    missing = [phrase for phrase in new if not any(holds(text, phrase) for text in items.values())]
    if not gone:
        return (pointer, ()) if missing else None
    # An object's evidence is of the old phrase, and "dude when angry" is no new phrase.
    swappable = all(at == _item(at) for at in gone) and not any(
        holds(phrase, items[at]) for phrase in missing for at in gone
    )
    if missing and not (swappable and len(missing) <= len(gone)):
        return gone[0], ()
    swaps = [
        op for at, phrase in zip(gone, missing, strict=False) for op in setting(fields.persona, at, phrase)
    ]
    return gone[0], (*swaps, *removing(map(_item, gone[len(missing) :])))


def _replacement(fields: Fields, at: str, before: str, after: str) -> Patch:
    """For a value that is `before` and nothing else."""
    if wording.asks_removal(after, [before], of_phrase=False):
        return removing([_item(at)]) if _item(at) else ()
    same_kind = isinstance(fields.persona.value(at), str) and not (
        (wording.cues(after) - wording.cues(before)) & {"change", "removal", "ceased"}
    )
    # Under `wont`, what the person does do would be read as banned; under `will`, the other way round.
    if _BAN_LIST.search(at):
        same_kind = same_kind and wording.is_ban(after)
    elif "/will/" in at:
        same_kind = same_kind and not wording.is_denial(after)
    return setting(fields.persona, at, after) if same_kind else ()


def _still_stands(text: str, before: str, after: str) -> bool:
    """Whether `text` has the old words in their old sense."""
    rest = without(text, [after]) if holds(after, before) else text
    clauses = [
        each for each in re.split(r"[.,;。]\s|[;。\n]|,(?=\W|[^\0-~])", plain(rest)) if holds(each, before)
    ]
    if not clauses:
        return holds(rest, before)
    if wording.is_denial(after) and not wording.is_denial(before):
        # "No full stops" holds the old "full stops", but as the correction wants it.
        return not all(wording.is_denial(clause.partition(plain(before))[0]) for clause in clauses)
    wanted = {token for token in wording.tokens(after) if wording.cues(token) != {"filler"}}
    return not (holds(after, before) and any(wanted <= set(wording.tokens(each)) for each in clauses))


def of_prose(fields: Fields, pointer: str, before: str, after: str) -> Mend | None:
    texts = fields.texts(pointer)
    if plain(before) == plain(after):
        before = ""
    for at, text in texts.items():
        if plain(text) == plain(before):
            repeated = plain(after) in map(plain, texts.values())
            return at, () if repeated else _replacement(fields, at, before, after)
    holding = [at for at, text in texts.items() if holds(text, before)]
    if holding:
        return next(((at, ()) for at in holding if _still_stands(texts[at], before, after)), None)
    if wording.asks_removal(after, [before], of_phrase=False):
        return None
    if any(wording.says_alike(text, after) for text in [*texts.values(), " ".join(texts.values())]):
        return None
    if _BAN_LIST.search(pointer) and before and not wording.is_ban(after):
        # A ban that was lifted leaves no trace.
        return next(((at, ()) for at, text in texts.items() if wording.says_alike(text, before)), None)
    return pointer, ()
