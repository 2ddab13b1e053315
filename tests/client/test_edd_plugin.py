"""/edd as a plugin, on a machine without the command. The stand-in plays the model from a script."""

import json
import os
import re
import shutil
import sysconfig
from pathlib import Path

from models.stand_in import stream

REPOSITORY = Path(__file__).parents[2]
PROGRAM = "~/.local/bin/persona-eval"
DRAFT = "# EDD: demo\n\n- [ ] CC-1: It is there\n  - run: `test -f feature`\n- [ ] BC-1: Reads well\n"


def follow(skill):
    def bash(command):
        return stream(tool="Bash", command=command)

    yield bash("persona-eval edd list")
    yield bash(f"{PROGRAM} edd list")
    yield bash(re.search("python3 '.+?install.py'", skill)[0])
    yield stream(tool="Write", file_path=".persona-eval/edd-draft.md", content=DRAFT)
    yield bash(f"{PROGRAM} edd define demo --from .persona-eval/edd-draft.md")
    yield bash(f"{PROGRAM} edd check demo --before --yes")
    Path("feature").touch()
    yield bash(f"{PROGRAM} edd record demo BC-1 pass --evidence 'feature:1 is empty' --file feature")
    yield bash(f"{PROGRAM} edd accept demo")
    yield bash(f"{PROGRAM} edd check demo --yes")


def test_one_approved_install_leads_to_a_verified_spec(shell, server, tmp_path):
    plugin, tools = tmp_path / "plugin", tmp_path / "tools"
    for part in (".claude-plugin", "skill"):
        shutil.copytree(REPOSITORY / part, plugin / part)
    # A stand-in for uv, so that nothing is downloaded.
    tools.mkdir()
    command = Path(sysconfig.get_path("scripts"), "persona-eval")
    (tools / "uv").write_text(f'#!/bin/sh\nmkdir -p "$UV_TOOL_BIN_DIR"; cp "{command}" "$UV_TOOL_BIN_DIR"')
    (tools / "uv").chmod(0o755)
    (tools / "python3").symlink_to(Path(sysconfig.get_path("scripts"), "python").resolve())
    steps = []

    def respond(request):
        steps[:] = steps or [follow(request.text)]
        return next(steps[0], stream("finished"))

    server.respond = respond
    approved = ["Bash(python3 *)", f"Bash({PROGRAM} edd check *)"]
    options = ["--plugin-dir", plugin, "--output-format", "json", "--allowedTools", *approved]
    path = os.pathsep.join([str(tools), os.defpath])
    done = shell(os.environ["PERSONA_EVAL_TEST_CLAUDE"], "-p", "/edd add it", *options, PATH=path)
    denied = [denial["tool_input"]["command"] for denial in json.loads(done.stdout)["permission_denials"]]
    assert denied == [f"{PROGRAM} edd accept demo"]
    spec = (tmp_path / "config/evals/demo.md").read_text("utf-8")
    assert (spec.count("- [x] "), "failed_before" in spec) == (2, True)
