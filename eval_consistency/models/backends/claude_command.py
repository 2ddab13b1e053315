"""The user's own `claude` command, with their login, settings and model, and with no tools."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.backends._http import http_failure
from eval_consistency.models.model import Answer, Model, Prompt, Unavailable
from eval_consistency.support.console import notice
from eval_consistency.support.errors import ModelError
from eval_consistency.support.process_tree import stop_tree
from eval_consistency.support.storage import claude_folder

# --safe-mode keeps CLAUDE.md and hooks away from the model, and leaves the settings' model and env in force.
_FLAGS = (
    *("-p", "--output-format", "json", "--safe-mode", "--tools", ""),
    *("--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"),
)
# Without this, `@notes.txt` in a scenario sends that file to the model.
_FORCED = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}
Shape = TypeVar("Shape")


class _Usage(Struct):
    inputTokens: int = 0
    cacheReadInputTokens: int = 0
    cacheCreationInputTokens: int = 0
    outputTokens: int = 0


class _Result(Struct):
    # `subtype` says "success" even after an error.
    is_error: bool
    result: str | None = None
    stop_reason: str | None = None
    api_error_status: int | None = None
    num_turns: int = 1
    modelUsage: dict[str, _Usage] = {}


class Backend(Model):
    def __init__(self, model_id: str):
        program = shutil.which("claude")
        if not program:
            raise ModelError(worded("models.no_claude"))
        self.command = [str(Path(program).absolute()), *_FLAGS, *(("--model", model_id) if model_id else ())]
        self.settings = _Settings()
        chosen = model_id or self.settings.model
        self.name = f"claude:{chosen}" if chosen else "claude"
        self.setup = self.settings.routing
        self.secrets = self.settings.secrets
        # The client's ten retries would hide a bad key for minutes.
        patience = {"CLAUDE_CODE_MAX_RETRIES": str(limits.RETRIES)}
        self.environment = patience | dict(os.environ) | _FORCED
        # Some versions refuse to start inside another Claude Code.
        self.environment.pop("CLAUDECODE", None)

    async def ask(self, prompt: Prompt) -> Answer:
        result = await self._run(prompt)
        text = result.result or ""
        fault = ""
        if result.stop_reason == "refusal":
            fault = worded("models.refused")
        elif result.is_error and result.api_error_status:
            raise http_failure(
                result.api_error_status, text, "ANTHROPIC_API_KEY (/login)", "ANTHROPIC_BASE_URL"
            )
        elif text and (result.stop_reason == "max_tokens" or result.num_turns > 1):
            # The client carries on after a cut, and then reports the last piece alone.
            fault = worded("models.truncated")
        elif result.is_error:
            raise (ModelError if "/login" in text else Unavailable)(text or worded("models.empty"))
        used = result.modelUsage.values()
        sent = sum(use.inputTokens + use.cacheReadInputTokens + use.cacheCreationInputTokens for use in used)
        # The client may also list a small model that it used for a chore of its own.
        author = max(result.modelUsage, key=lambda name: result.modelUsage[name].outputTokens, default="")
        return Answer(text, fault, sent, sum(use.outputTokens for use in used), author)

    async def _run(self, prompt: Prompt) -> _Result:
        # A prompt that starts with `/` is a command to the client, and one with `!` may be.
        message = prompt.as_one_message()
        if message.lstrip().startswith(("/", "!")):
            message = f"Message:\n{message}"
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            system = Path(scratch, "system.txt")
            system.write_text(prompt.system or "Answer the message.", "utf-8", "replace")
            process = await asyncio.create_subprocess_exec(
                *self.command,
                *("--system-prompt-file", system),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                cwd=None if self.settings.folder_trusted else scratch,
                env=self.environment,
                start_new_session=True,
            )
            try:
                output, errors = await process.communicate(message.encode(errors="replace"))
            except BaseException:
                # `claude` is often a wrapper script, whose children would carry on without it.
                stop_tree(process.pid)
                await process.wait()
                raise
        try:
            # With `verbose` in the settings, the result is the last of a list of events.
            printed = msgspec.json.decode(output)
            return msgspec.convert(printed[-1] if isinstance(printed, list) else printed, _Result)
        except (ValueError, IndexError, msgspec.DecodeError):
            said = (errors or output).decode(errors="replace")
            raise ModelError(worded("models.no_result", status=process.returncode, said=said)) from None


class _File(Struct):
    model: str | None = None
    env: dict[str, object] = {}


class _Project(Struct):
    hasTrustDialogAccepted: bool = False


class _State(Struct):
    projects: dict[str, _Project] = {}


class _Settings:
    """The `model` that Claude Code's settings name, their `routing` to a server, and their `secrets`."""

    def __init__(self) -> None:
        # `claude -p` obeys a folder's settings without asking, and they can run a command or send the key
        # elsewhere. A downloaded persona's folder gets that power only if the user gave it in Claude Code.
        self.folder_trusted = _folder_trusted()
        personal = claude_folder() / "settings.json"
        local = [Path.cwd() / ".claude" / name for name in ("settings.json", "settings.local.json")]
        if not self.folder_trusted and any(_read(path, _File) != _File() for path in set(local) - {personal}):
            notice(worded("models.untrusted_folder"))
        model, named = "", [*os.environ.items()]
        # Lowest first: each overrides the one before, and the shell.
        for file in (_read(path, _File) for path in (personal, *(local if self.folder_trusted else ()))):
            model = file.model or model
            named += [(name, str(value)) for name, value in file.env.items()]
        used = {name: value for name, value in named if name.startswith(("ANTHROPIC_", "CLAUDE_CODE_USE_"))}
        self.model = used.get("ANTHROPIC_MODEL") or model or used.get("ANTHROPIC_DEFAULT_MODEL", "")
        self.routing = tuple(sorted(f"{name}={used[name]}" for name in used if not _is_secret(name)))
        self.secrets = tuple(value.strip() for name, value in named if _is_secret(name))


def _is_secret(name: str) -> bool:
    providers, kinds = ("ANTHROPIC_", "CLAUDE_", "AWS_"), {"KEY", "TOKEN", "HEADERS"}
    return name.startswith(providers) and not kinds.isdisjoint(name.split("_"))


def _folder_trusted() -> bool:
    state = _read(Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home(), ".claude.json"), _State)
    trusted = {Path(name) for name, project in state.projects.items() if project.hasTrustDialogAccepted}
    return Path.cwd() in trusted


def _read(path: Path, shape: type[Shape]) -> Shape:
    """These files are the client's, which reports their faults itself."""
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=shape)
    except (OSError, ValueError, msgspec.DecodeError):
        return shape()
