"""New specs, from a template or a finished file, and new text for an existing one."""

import re
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from eval_consistency.edd.editing import edited, field_edit, with_evidence, with_marks
from eval_consistency.edd.folder import Folder
from eval_consistency.edd.parsing import decode, parse_spec, read_bytes, read_spec
from eval_consistency.edd.spec import Spec
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import signals
from eval_consistency.languages.catalogue import say
from eval_consistency.support.storage import write_atomically

_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]*\}|\[[^\[\]]*\](?!\()|<[^<>!]*>")


def from_template(folder: Folder, name: str, lang: str) -> Spec:
    """The user's TEMPLATE.md or else ours, with the name and the date filled in."""
    if folder.template.is_file():
        text, encoding = decode(read_bytes(folder.template), folder.template)
    else:
        samples = (say(f"edd.sample_{section}", lang) for section in ("cc", "bc", "nfc", "notes"))
        text, encoding = outline(name, lang, *samples), "utf-8"
    today = date.today().isoformat()
    spec = parse_spec(
        text.replace("{{name}}", name).replace("{{date}}", today).encode(encoding), folder.template
    )
    edits = field_edit(spec, spec.created, today)
    if spec.title and name not in spec.at(spec.title).split():
        edits.append((spec.title, _PLACEHOLDER.sub(name, spec.at(spec.title), count=1)))
    return parse_spec(edited(spec, edits), folder.template)


def outline(name: str, lang: str, capability: str, behavior: str, non_functional: str, notes: str) -> str:
    """Our template, around the given sections."""
    sections = {"cc": capability, "bc": behavior, "nfc": non_functional, "notes": notes}
    return say("edd.template", lang, spec=name, today=date.today().isoformat(), **sections)


def store(folder: Folder, name: str, draft: Spec, *, private: bool = False) -> bool:
    """Store a new spec, without the ticks and Status that no evidence backs. Say whether it had any."""
    data = with_marks(progress_of(draft), keep_status=signals("unstarted", draft.at(draft.status)))
    with folder.locked():
        path = folder.place_for(name)
        write_atomically(path, data, private=private)
        folder.make_latest(path)
    return data != draft.data


def amend(folder: Folder, path: Path, draft: Spec) -> Progress:
    """Replace a spec's text. Its evidence carries over, so that what was reworded or removed shows."""
    with folder.locked():
        earlier = read_spec(path)
        progress = progress_of(with_evidence(replace(draft, path=path), list(earlier.evidence.values())))
        write_atomically(path.with_suffix(".md.bak"), earlier.data, private=True)
        write_atomically(path, with_marks(progress))
    return progress
