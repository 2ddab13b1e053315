"""A spec for an edit to a persona. Its commands are `score` and `compare`: nothing is scored in here."""

import shlex
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import Run, write_run
from eval_consistency.edd.defining import outline
from eval_consistency.edd.evidence import plain
from eval_consistency.edd.markdown import code_span
from eval_consistency.edd.parsing import parse_spec
from eval_consistency.edd.process import Command
from eval_consistency.edd.running import DEFAULT_TIMEOUT, end_of_output
from eval_consistency.edd.spec import Spec
from eval_consistency.inputs.personas.persona import Persona, load_persona
from eval_consistency.languages.catalogue import say
from eval_consistency.output.markdown import escape
from eval_consistency.rubric.fields import LENGTH, PHRASES, PUNCTUATION
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import WORKSPACE, private_folder


def draft_for(path: Path, persona_path: Path, replies: Path | None, options: list[str], lang: str) -> Spec:
    """Pin the persona's present score as a baseline, and draft checks against it. `options` go to `score`."""
    persona = load_persona(persona_path)
    replies = replies or _replies_file(persona_path)
    for file in filter(None, (persona_path, replies)):
        if not file.is_file():
            raise InputError("no such file; a check needs one that it can read again later", file)
    persona_file = _argument(persona_path)
    score = _line("score", persona_file, _argument(replies) if replies else "-", *options)
    if replies is None:
        score = f"{_line('edd', 'replies', persona_file)} | {score}"
    baseline = _score_now(score, persona_path)
    pinned = private_folder("baselines") / f"{path.stem}-{baseline.summary.id}.json"
    write_run(baseline, pinned)

    # One check alone scores the persona: `compare` takes its last run, which a parallel check could replace.
    gate = f"{score} --strict && {_line('compare', pinned.as_posix())}"
    claims = {"valid": _line("validate", persona_file), "in_character": gate}
    values = {"who": escape(persona.name), "run": baseline.summary.id, "score": baseline.summary.score}
    valid, in_character = (
        f"{say(f'edd.persona_{claim}', lang, **values)}\n  - run: {code_span(line)}"
        for claim, line in claims.items()
    )
    again = "edd.persona_answer_into" if replies else "edd.persona_run_again"
    notes = say("edd.persona_notes", lang, again=say(again, lang, file=escape(str(replies))))
    behavior = "\n".join([in_character, *_demands(persona, lang)])
    text = outline(path.stem, lang, valid, behavior, say("edd.persona_none", lang), notes)
    notice(say("edd.pinned", lang, **values))
    if baseline.summary.provisional:
        notice(say("edd.pinned_provisional", lang))
    return parse_spec(text.encode(errors="replace"), path)


def last_replies(persona_path: Path) -> bytes:
    """The replies of the persona's last saved run, as `score` reads them."""
    records = [
        {"id": reply.id, "reply": reply.text, "user_message": reply.user_message, "scene": reply.scene}
        for reply in _last_run(persona_path).replies
    ]
    return msgspec.json.Encoder().encode_lines(records)


def _last_run(persona_path: Path) -> Run:
    if run := store.latest(persona_path):
        return run
    raise InputError(
        "this persona has no saved run in this folder. Name its replies with --replies FILE, "
        "or have a model answer first with `persona-eval run`",
        persona_path,
    )


def _replies_file(persona_path: Path) -> Path | None:
    """The user's own file behind the last run. A model's replies have none: each run writes a new file."""
    name = _last_run(persona_path).summary.replies_path
    return Path(name) if name and WORKSPACE.name not in Path(name).parts and Path(name).is_file() else None


def _score_now(score: str, persona_path: Path) -> Run:
    """Run the check's own command: the baseline is then like for like, and a mistake shows at once."""
    started = datetime.now(UTC)
    outcome = Command(score, (), DEFAULT_TIMEOUT).run()
    run = store.latest(persona_path)
    if run is None or run.summary.last_scored < started:
        raise InputError(f"there is no baseline, as `{score}` saved no run:\n{end_of_output(outcome)}")
    return run


def _demands(persona: Persona, lang: str) -> list[str]:
    """What the persona asks for at this moment, as details of the check."""
    phrases = " / ".join(entry.text for entry in persona.entries(PHRASES))
    demands = [
        ("length", persona.text(LENGTH)),
        ("punctuation", persona.text(PUNCTUATION)),
        ("phrases", phrases),
        *(("boundary", entry.text) for entry in persona.boundaries),
    ]
    return [
        f"  - {say(f'edd.persona_{kind}', lang, words=escape(words))}" for kind, words in demands if words
    ]


def _argument(path: Path) -> str:
    place = store.place(path)
    return f"./{place}" if place.startswith("-") else place


def _line(*arguments: str) -> str:
    if any(plain(argument) != argument or "\n" in argument for argument in arguments):
        raise InputError("a spec's command cannot hold a line break or a control code; rename the file")
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["persona-eval", *arguments])
