"""Time whole processes, in turn, and print the median seconds and the peak memory. Linux and macOS.

    speed.py peers CORPUS PYDANTIC_EVALS_PYTHON DEEPEVAL_PYTHON    `score` beside the general eval tools
    speed.py commands CORPUS                                       every command and format, small and large
    speed.py stored CORPUS                                         1,000 saved runs
    speed.py edd CORPUS                                            `edd check`, in projects small and large
    speed.py models CORPUS                                         calls and tokens (needs the openai extra)

Run it with the Python that has the project installed, not in editable mode. Each peer has an environment
of its own: `python -m venv DIR && DIR/bin/pip install pydantic-evals`, and the same for `deepeval`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

import workloads

PROGRAM = Path(sys.executable).with_name("persona-eval")
PEERS = Path(__file__).parent.resolve() / "peers"
ENVIRONMENT = {**os.environ, "DEEPEVAL_TELEMETRY_OPT_OUT": "1", "LOGFIRE_SEND_TO_LOGFIRE": "false"}
FUNCTION = "import sys, eval_consistency; eval_consistency.score(*sys.argv[1:]).to_dict()"
DRY_RUN = ("--dry-run", "--model", "agent")

SCORE_EACH = """
import contextlib, sys
from eval_consistency.commands._program import program
for replies in sys.argv[2:]:
    with contextlib.suppress(SystemExit):
        program(["score", sys.argv[1], replies])
"""


def run_once(command, folder, environment=ENVIRONMENT):
    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": errors}
        process = subprocess.Popen(command, cwd=folder, env=environment, **streams)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode()
    # Status 1 is a run that fails, which these do; it is also Python's own for a crash.
    if process.returncode not in (0, 1) or "Traceback" in said:
        sys.exit(f"{command} exited {process.returncode}: {said[-500:]}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def race(title, commands, folder, rounds):
    """`commands` maps a name to a command, or to a function from the round's number to one."""
    results = {name: [] for name in commands}
    for number in range(rounds):
        for name, command in commands.items():
            results[name].append(run_once(command(number) if callable(command) else command, folder))
    seconds = {name: median(each[0] for each in runs) for name, runs in results.items()}
    for name, runs in results.items():
        print(
            f"{title:18}{name:34}{seconds[name]:7.3f} s {max(each[1] for each in runs):6.0f} MiB", flush=True
        )
    return seconds


def peers(language, folder, pydantic_python, deepeval_python):
    persona = workloads.persona(language, folder)
    for count, rounds in ((10, 11), (10_000, 5)):
        # New replies each round, so that every `score` saves a run and compares it with the last.
        files = [workloads.replies(language, folder, count, seed) for seed in range(rounds)]
        starts = {
            "persona-eval score": ([PROGRAM, "score", persona], []),
            "pydantic-evals": ([pydantic_python, PEERS / "run_pydantic_evals.py"], []),
            "DeepEval, no runner": ([deepeval_python, PEERS / "run_deepeval.py"], ["lean"]),
        }
        if count == 10:
            starts["DeepEval"] = ([deepeval_python, PEERS / "run_deepeval.py"], [])
        commands = {
            name: lambda number, start=start, end=end, files=files: [*start, files[number], *end]
            for name, (start, end) in starts.items()
        }
        ours, *others = race(f"{language.name} {count:,}", commands, folder, rounds).items()
        print(" " * 18 + ", ".join(f"{seconds / ours[1]:.1f}x {name}" for name, seconds in others))
        shutil.rmtree(folder / ".persona-eval")


def commands(language, folder):
    persona = workloads.persona(language, folder)
    alone = {
        "--version": [PROGRAM, "--version"],
        "validate": [PROGRAM, "validate", persona],
        "rules": [PROGRAM, "rules", persona],
        "scenes": [PROGRAM, "scenes", persona],
        "cases": [PROGRAM, "cases", persona],
        "demo": [PROGRAM, "demo", "--lang", language.name],
    }
    few = workloads.replies(language, folder, 10)
    for layout, path in workloads.other_layouts(persona, folder).items():
        alone[f"score 10, {layout}"] = [PROGRAM, "score", path, few, "--no-save"]
    race(language.name, alone, folder, 5)
    for count, messages, rounds in ((10, 200, 5), (10_000, 200_000, 3)):
        files = [workloads.replies(language, folder, count, seed) for seed in range(rounds)]
        once = [PROGRAM, "score", persona, files[0], "--no-save"]
        export = workloads.wechat_export(language, folder, messages)
        against = ["--reference", workloads.wechat_export(language, folder, 200), "--speaker", "Ann"]
        briefly = [PROGRAM, "score", persona, few, "--no-save"]
        long_chat = [export, "--speaker", "Ann"]
        chat = workloads.chat(language, folder, count)
        sized = {
            "score": lambda number, files=files: [PROGRAM, "score", persona, files[number]],
            **{
                f"score --format {name}": [*once, "--format", name]
                for name in ("json", "markdown", "html", "junit")
            },
            "score() and to_dict()": [sys.executable, "-c", FUNCTION, persona, files[0]],
            "score --no-save": once,
            "score --no-save --reference (200)": [*once, *against],
            f"score 10 --reference ({messages:,})": [*briefly, "--reference", *long_chat],
            f"replay --dry-run ({messages:,})": [PROGRAM, "replay", persona, *long_chat, *DRY_RUN],
            "drift": [PROGRAM, "drift", persona, chat],
            "drift --format html": [PROGRAM, "drift", persona, chat, "--format", "html"],
        }
        race(f"{language.name} {count:,}", sized, folder, rounds)
        saved = {name: [PROGRAM, name] for name in ("compare", "history")}
        saved |= {"fix": [PROGRAM, "fix", persona], "packet": [PROGRAM, "packet", persona, files[0]]}
        race(f"{language.name} {count:,}", saved, folder, rounds)
        shutil.rmtree(folder / ".persona-eval")
    files = [workloads.replies(language, folder, 100_000, seed) for seed in range(3)]
    race(
        f"{language.name} 100,000",
        {"score": lambda number: [PROGRAM, "score", persona, files[number]]},
        folder,
        3,
    )


def stored(language, folder):
    persona = workloads.persona(language, folder)
    files = [workloads.replies(language, folder, 12, seed) for seed in range(1005)]
    run_once([sys.executable, "-c", SCORE_EACH, persona, *files[5:]], folder)
    saved = {name: [PROGRAM, name] for name in ("compare", "history")}
    saved["score"] = lambda number: [PROGRAM, "score", persona, files[number]]
    race(f"{language.name} 1,000 runs", saved, folder, 5)


def edd(language, folder):
    for files, in_git in ((10, True), (10_000, True), (10_000, False)):
        project = workloads.project(folder / f"{files}-{in_git}", files, in_git=in_git)
        (project / "evals").mkdir()
        specs = {count: workloads.spec(project / "evals", count).stem for count in (1, 10, 50)}
        checks = {
            f"edd check, {count} of `true`": [PROGRAM, "edd", "check", name, "--yes"]
            for count, name in specs.items()
        }
        race(f"{files:,} {'in' if in_git else 'no'} git", checks, project, 9)


def models(language, folder):
    from stand_in_model import Meter, served

    persona = workloads.persona(language, folder)
    chat = [workloads.wechat_export(language, folder, 2000), "--speaker", "Ann"]
    steps = {
        "run, first": ["run", persona],
        "run, already read": ["run", persona],
        "run --no-judge": ["run", persona, "--no-judge"],
        "replay, first": ["replay", persona, *chat],
        "replay, again": ["replay", persona, *chat],
        "improve, with a chat": ["improve", persona, *chat],
        "improve, without": ["improve", persona],
    }
    with served() as (server, environment):
        for name, arguments in steps.items():
            meter = Meter(language)
            server.respond = meter.respond
            seconds, _ = run_once([PROGRAM, *arguments, "--model", "openai:stand-in"], folder, environment)
            print(
                f"{language.name:4}{name:24}{meter.calls:4} calls {meter.round_trips:3} round trips "
                f"{meter.tokens:8,} tokens in {seconds - meter.waited:6.2f} s of its own",
                flush=True,
            )


def main():
    modes = {"peers": (peers, 5)} | {each.__name__: (each, 3) for each in (commands, stored, edd, models)}
    if len(sys.argv) < 3 or sys.argv[1] not in modes or len(sys.argv) != modes[sys.argv[1]][1]:
        sys.exit(__doc__)
    for language in sorted(Path(sys.argv[2]).resolve().glob("*/")):
        # A child's peak memory starts at its parent's, so each language gets a fresh parent.
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as parent:
            pythons = [Path(each).absolute() for each in sys.argv[3:]]
            parent.submit(modes[sys.argv[1]][0], language, Path(folder), *pythons).result()


if __name__ == "__main__":
    main()
