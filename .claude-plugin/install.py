"""Install the persona-eval command from this plugin's folder, for the current user.

It uses uv or pipx where there is one, and else a virtual environment of its own.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = str(Path(__file__).resolve().parents[1])
COMMANDS = Path.home() / ".local" / "bin"


def run(*command: str) -> None:
    places = {"UV_TOOL_BIN_DIR": str(COMMANDS), "PIPX_BIN_DIR": str(COMMANDS)}
    if subprocess.run(command, env={**os.environ, **places}, check=False).returncode:
        sys.exit("persona-eval was not installed. Install uv or pipx, and run this again.")


def install_in_own_environment() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked the version
        sys.exit("persona-eval needs Python 3.11 or later. Install that or uv, and run this again.")
    environment = Path.home() / ".local" / "share" / "persona-eval"
    scripts, name = ("Scripts", "persona-eval.exe") if os.name == "nt" else ("bin", "persona-eval")
    run(sys.executable, "-m", "venv", "--clear", str(environment))
    run(str(environment / scripts / "python"), "-m", "pip", "install", "--quiet", SOURCE)
    COMMANDS.mkdir(parents=True, exist_ok=True)
    (COMMANDS / name).unlink(missing_ok=True)
    shutil.copy(environment / scripts / name, COMMANDS)


if shutil.which("uv"):
    run("uv", "tool", "install", "--force", "--reinstall", SOURCE)
elif shutil.which("pipx"):
    run("pipx", "install", "--force", SOURCE)
else:
    install_in_own_environment()
found = shutil.which("persona-eval")
on_path = found and Path(found).parent == COMMANDS
print("Installed. Run it as:", "persona-eval" if on_path else "~/.local/bin/persona-eval")
