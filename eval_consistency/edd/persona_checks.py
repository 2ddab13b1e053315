"""A spec for an edit to a persona. Its commands are `score` and `compare`: nothing is scored in here."""

import re
import shlex
from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import Run, read_run
from eval_consistency.edd.binding import Binding
from eval_consistency.edd.blocks import code_span
from eval_consistency.edd.folder import outline
from eval_consistency.edd.parsing import parse_spec
from eval_consistency.edd.process import Command
from eval_consistency.edd.project import Project
from eval_consistency.edd.running import DEFAULT_TIMEOUT
from eval_consistency.edd.spec import Check, Evidence, Spec, name_of, plain
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.markdown import escape
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import WORKSPACE, private_folder

_MOST_BREAKS = 3


def draft_for(project: Project, path: Path, persona_path: Path, options: dict[str, Any]) -> Spec:
    """Pin the persona's present score as a baseline, and draft checks against it.

    Call it in the spec's working folder. `options` are the `goal`, the `replies` and those for `score`.
    """
    persona, who, goal = load_persona(persona_path), _argument(persona_path), options.pop("goal", "")
    replies = options.pop("replies", None) or _replies_file(persona_path)
    for file in filter(None, (persona_path, replies)):
        if not file.is_file():
            raise refusal("no_file", file)
    flags = (f"--{name}={_argument(value)}" for name, value in options.items())
    score = _line("score", who, _argument(replies or "-"), *flags)
    if replies is None:
        score = f"{_line('edd', 'replies', who)} | {score}"
    pinned = path.with_suffix(".baseline.json")
    if not project.holds(path):
        pinned = private_folder("baselines") / f"{path.stem}-{digest(ascii(path), 8)}.json"
    baseline, compare = _pin(score, persona_path, pinned).summary, _line("compare", _argument(pinned))
    values = {
        "who": escape(persona.name),
        "run": baseline.id,
        "score": baseline.score,
        "goal": escape(goal),
        "file": escape(_argument(replies or "")),
        "valid": code_span(_line("validate", who)),
        "no_worse": code_span(f"{score} && {compare}"),
        "better": code_span(f"{score} && {compare} --require-better"),
        "mark": code_span(f"{score} --fail-under {goal} && {compare}"),
        "boundaries": "".join(worded("edd.boundary", words=escape(each.text)) for each in persona.boundaries),
    }
    aim = "mark" if re.fullmatch(r"(\w+=)?\d+(\.\d+)?", goal) else "goal" if goal else "better"
    parts = {"cc": aim, "bc": "in_character", "nfc": "valid", "notes": "notes" if replies else "notes_run"}
    sections = {section: worded(f"edd.persona_{key}", **values) for section, key in parts.items()}
    shared = replies and project.holds(path)
    notice(worded("edd.pinned_shared" if shared else "edd.pinned", path=_argument(pinned), **values))
    if baseline.provisional and persona.boundaries:
        notice(worded("edd.pinned_provisional"))
    text = outline(name_of(path), date.today().isoformat(), **sections)
    return parse_spec(text.encode(errors="replace"), path)


def audit(
    check: Check, pinned: str, problems: tuple[str, ...], earlier: Evidence | None
) -> tuple[dict[str, Any], bool]:
    """Look at the run that a check's command has just saved, with those problems.

    Gives fields for its evidence, and whether it passed on the baseline's own persona and replies.
    """
    try:
        old = read_run(Path(pinned))
        new = store.latest(Path(old.summary.persona_path), "scenarios") or old
    except InputError as error:
        return {"problems": (str(error),)}, False
    kept = {boundary.text: set(boundary.banned) for boundary in new.rubric.boundaries}
    listed = [boundary for boundary in old.rubric.boundaries if _lists(check, boundary.text, kept)]
    rules = {boundary.pointer: boundary.text for boundary in new.rubric.boundaries}
    broken = {rules.get(each.pointer, each.pointer): each.quote for each in new.scores.breaks}
    found = [worded("edd.boundary_broken", words=rule, quote=quote) for rule, quote in broken.items()]
    found = found[:_MOST_BREAKS] if problems or listed else []
    # Both runs are scored by the present rules, so nothing holds the replies to a boundary that is gone.
    for boundary in listed:
        if boundary.text not in kept or not kept[boundary.text].issuperset(boundary.banned):
            found.append(worded("edd.boundary_gone", words=boundary.text))
    # A clone has none of the judge's verdicts, but the evidence says which replies the judge passed.
    judged = digest([sorted(kept), [(reply.id, reply.user_message, reply.text) for reply in new.replies]])
    settled = not new.summary.provisional or (earlier is not None and earlier.judged_replies == judged)
    if listed and not (settled or problems):
        found.append(worded("edd.not_judged"))
    if problems or found:
        scores = worded("edd.scores", new=new.summary.score, old=old.summary.score)
        return {"problems": tuple(map(plain, (scores, *found, *problems)))}, False
    caveats = [] if settled else ["edd.style_only"]
    same_replies = {reply.text for reply in new.replies} <= {reply.text for reply in old.replies}
    untouched = same_replies and old.summary.persona_digest == new.summary.persona_digest
    if same_replies:
        caveats.append("edd.nothing_changed" if untouched else "edd.same_replies")
    return {"caveat": " ".join(map(worded, caveats)), "judged_replies": judged if settled else ""}, untouched


def _lists(check: Check, boundary: str, others: Iterable[str]) -> bool:
    """Whether the check names that boundary, other than as a part of a longer one."""
    words, wording = _letters(escape(boundary)), _letters(check.details)
    for other in (_letters(escape(text)) for text in others):
        if words in other and words != other:
            wording = wording.replace(other, " ")
    return words in wording


def _letters(text: str) -> str:
    """An editor may wrap a line, or escape its marks differently."""
    return "".join(filter(str.isalnum, text)).lower()


def last_replies(persona_path: Path) -> bytes:
    """The replies of the persona's last saved run, as `score` reads them."""
    records = [
        {"id": reply.id, "reply": reply.text, "user_message": reply.user_message, "scene": reply.scene}
        | ({"history": reply.history} if reply.history else {})
        for reply in _last_run(persona_path).replies
    ]
    return msgspec.json.Encoder().encode_lines(records)


def _last_run(persona_path: Path) -> Run:
    if run := store.latest(persona_path, "scenarios"):
        return run
    raise refusal("no_run", persona_path)


def _replies_file(persona_path: Path) -> Path | None:
    """The user's own file behind the last run. A model's replies have none: each run writes a new file."""
    name = _last_run(persona_path).summary.replies_path
    return Path(name) if name and WORKSPACE.name not in Path(name).parts and Path(name).is_file() else None


def _pin(score: str, persona_path: Path, pinned: Path) -> Run:
    """Run the check's own command: the baseline is then like for like, and a mistake shows at once."""
    started = datetime.now(UTC)
    pinned.parent.mkdir(parents=True, exist_ok=True)
    export = _line("history", _argument(persona_path), "--export", "last", "-o", _argument(pinned))
    outcome = Command(Binding(f"{score} || test $? = 1\n{export}"), Path.cwd(), DEFAULT_TIMEOUT).run()
    run = store.latest(persona_path, "scenarios")
    if outcome.exit_status or run is None or run.summary.last_scored < started:
        raise refusal("no_baseline", command=score, output=outcome.tail)
    return run


def _argument(value: Path | str) -> str:
    if isinstance(value, str):
        return value
    place = store.place(value)
    return f"./{place}" if place.startswith("-") else place


def _line(*arguments: str) -> str:
    if any(plain(argument) != argument or "\n" in argument for argument in arguments):
        raise refusal("odd_file_name")
    return shlex.join(["persona-eval", *arguments])
