"""The wiring between the client, the skills and the CLI. The stand-in plays the model from a script."""

import json
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest
from client.conftest import VARIABLE
from models.stand_in import in_turn, stream
from models.subagent import answer_file, answer_to, any_part, briefs_in

REPOSITORY = Path(__file__).parents[2]
SKILLS = {"edd", "eval-consistency"}


class ScriptedAgent:
    """Makes the skill's calls in order. The client waits for one answer at a time, subagents included."""

    def __init__(self):
        self.report = ""
        self.commands = []
        self.subagent_requests = []
        self.program = "persona-eval"
        self._steps = None

    def __call__(self, request):
        self._request = request
        self._steps = self._steps or self._follow_the_skill(request.text)
        return next(self._steps, stream("finished"))

    def _follow_the_skill(self, skill):
        def bash(written, extra="", **values):
            assert f"persona-eval {written}" in skill, "SKILL.md no longer gives this command"
            command = re.sub("[A-Z]+(?: OR PATH)?", lambda found: values[found[0].split()[0]], written)
            self.commands.append(command.split()[0])
            return (yield from self._tool("Bash", command=f"{self.program} {command}{extra}"))

        demo = "demo --lang LANG --copy persona-example"
        if "not found" in (yield from bash(demo, LANG="en")):
            installed = yield from self._tool("Bash", command=re.search("python3 '.+?install.py'", skill)[0])
            if "Installed" not in installed:
                return
            self.program = installed.split()[-1]
            yield from bash(demo, LANG="en")
        found = yield from bash("find 'NAME OR PATH'", NAME="persona-example/persona.json")
        known = {"PERSONA": re.search("persona: (.+)", found)[1], "LANG": "en"}
        run = "run --model agent 'PERSONA' --format markdown --lang LANG"
        for extra in (" --write-cases", " --cases 'persona-example/persona.cases.yaml'"):
            while briefs := briefs_in(output := (yield from bash(run, extra, **known))):
                for brief in briefs:
                    yield from self._subagent(brief)
            self.report = output
        yield from bash("compare --persona 'PERSONA' --format markdown --lang LANG", **known)

    def _subagent(self, brief):
        task = {
            "description": "Answer a file",
            "prompt": f"Read all of the file {brief} and do what it says.",
        }
        yield stream(tool="Agent", subagent_type="general-purpose", run_in_background=False, **task)
        self.subagent_requests.append(self._request.text)
        assert str(answer_file(brief)) in (yield from self._tool("Read", file_path=str(brief)))
        yield from self._tool("Write", file_path=str(answer_file(brief)), content=answer_to(brief, any_part))
        yield stream("done")

    def _tool(self, name, **arguments):
        yield stream(tool=name, **arguments)
        contents = [m["content"] for m in self._request.body["messages"] if isinstance(m["content"], list)]
        *_, last = (block for content in contents for block in content if block["type"] == "tool_result")
        result = last["content"]
        return result if isinstance(result, str) else "".join(part["text"] for part in result)


def invoke(shell, *options, **variables):
    return json.loads(
        shell(
            "claude", "-p", "/eval-consistency example", "--output-format", "json", *options, **variables
        ).stdout
    )


def copy_plugin(folder):
    """Installing copies the whole folder, and a checkout holds a virtual environment."""
    for name in (".claude-plugin", "skill"):
        shutil.copytree(REPOSITORY / name, folder / "plugin" / name)
    return folder / "plugin"


def skills_found(shell, server):
    server.respond = in_turn(stream("hello"))
    events = shell("claude", "-p", "hello", "--output-format", "stream-json", "--verbose").stdout
    return set(json.loads(events.partition("\n")[0])["skills"])


@pytest.mark.parametrize("options", [(), ("--project",)])
def test_the_installed_skills_are_found(shell, server, options):
    assert not SKILLS & skills_found(shell, server)
    assert shell("persona-eval", "install-skill", *options).returncode == 0
    assert skills_found(shell, server) >= SKILLS


def test_the_skill_gets_to_a_report_with_no_permission_asked(shell, server):
    shell("persona-eval", "install-skill")
    server.respond = agent = ScriptedAgent()
    result = invoke(shell)
    assert (result["result"], result["permission_denials"]) == ("finished", [])
    runs = json.loads(shell("persona-eval", "history", "--format", "json").stdout)["runs"]
    assert [run["judge"] for run in runs] == ["agent"] * 2
    assert "| c12 " in agent.report
    assert Path("persona-example/persona.cases.yaml").exists()
    assert agent.commands[-4:] == ["run", "run", "run", "compare"]
    assert not any("Is the persona in character" in text for text in agent.subagent_requests)


@pytest.mark.parametrize(
    ("granted", "tool", "arguments"),
    [
        (False, "Bash", {"command": "persona-eval demo --lang en --copy made"}),
        (False, "Write", {"file_path": ".persona-eval/made", "content": "x"}),
        (True, "Write", {"file_path": "made", "content": "x"}),
        (True, "Bash", {"command": "persona-eval fix persona.json 1 --yes"}),
        (True, "Bash", {"command": "persona-eval run --model claude persona.json"}),
        (True, "Bash", {"command": "persona-eval edd check made"}),
    ],
)
def test_what_allowed_tools_does_not_grant_is_denied(shell, server, tmp_path, granted, tool, arguments):
    shell("persona-eval", "install-skill")
    if not granted:
        installed = tmp_path / "config/skills/eval-consistency/SKILL.md"
        installed.write_text(re.sub("allowed-tools:.*\n", "", installed.read_text("utf-8")), "utf-8")
    server.respond = in_turn(stream(tool=tool, **arguments), stream("finished"))
    assert [denial["tool_name"] for denial in invoke(shell)["permission_denials"]] == [tool]
    assert "Is the persona in character" in server.requests[0].text
    assert not list(Path().rglob("made"))


def test_the_repository_is_a_plugin_and_a_marketplace(shell, server, tmp_path):
    for manifest in ("plugin.json", "marketplace.json"):
        checked = shell("claude", "plugin", "validate", REPOSITORY / ".claude-plugin" / manifest, "--strict")
        assert checked.returncode == 0, checked.stdout
    plugin = copy_plugin(tmp_path)
    assert shell("claude", "plugin", "marketplace", "add", plugin).returncode == 0
    assert shell("claude", "plugin", "install", "persona-eval@persona-tools").returncode == 0
    assert skills_found(shell, server) >= {f"persona-eval:{name}" for name in SKILLS}


def test_a_plugin_user_gets_to_a_report_after_one_approved_install(shell, server, tmp_path):
    plugin, tools = copy_plugin(tmp_path), tmp_path / "tools"
    tools.mkdir()
    # This stands in for uv, which would need the network.
    command = Path(sysconfig.get_path("scripts"), "persona-eval")
    (tools / "uv").write_text(
        f'#!/bin/sh\nmkdir -p "$UV_TOOL_BIN_DIR"\nln -s "{command}" "$UV_TOOL_BIN_DIR"\n'
    )
    (tools / "uv").chmod(0o755)
    (tools / "python3").symlink_to(sys.executable)
    path = os.pathsep.join([str(Path(os.environ[VARIABLE]).parent), str(tools), os.defpath])

    server.respond = ScriptedAgent()
    denied = invoke(shell, "--plugin-dir", plugin, PATH=path)["permission_denials"]
    install = denied[0]["tool_input"]["command"]
    assert install == f"python3 '{plugin}/.claude-plugin/install.py'"

    server.respond = agent = ScriptedAgent()
    result = invoke(shell, "--plugin-dir", plugin, "--allowedTools", f"Bash({install})", PATH=path)
    assert (result["permission_denials"], agent.program) == ([], "~/.local/bin/persona-eval")
    assert "| c12 " in agent.report
