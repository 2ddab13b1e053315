"""A name for the content of each of a project's files: through git where there is one, else by reading."""

# A Path for each of 10,000 files is slow.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114, PTH115, PTH123, PTH202

import hashlib
import os
import stat
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct

from eval_consistency.edd.vocabulary import refusal

MOST_FILES = 200_000
# A larger file that git does not track goes by its size and time.
_READ_WHOLE = 10_000_000
_UNREADABLE = "unreadable"
# A file that is younger than this, in nanoseconds, could be edited again without its times changing.
_CLOCK_TICK = 2 * 10**9
_NOT_CODE = {".git", ".hg", ".svn", ".persona-eval", ".venv", "venv", ".tox", "node_modules", "__pycache__"}
_NOT_CODE |= {".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store", "settings.local.json"}
# The fields before the path, in each kind of line from `git status --porcelain=v2`.
_STATUS_FIELDS = {"1": 8, "u": 10, "?": 1}


class Snapshot(Struct):
    files: dict[str, str]
    untracked: set[str]
    modified: set[str] = set()  # Tracked, and not as committed.
    commit: str = ""


def git(folder: Path, *arguments: str, stdin: str = "") -> str | None:
    """What git prints, or None if it fails or is not installed."""
    try:
        command = ["git", "--no-optional-locks", *arguments]
        done = subprocess.run(command, cwd=folder, input=os.fsencode(stdin), capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout)


def upwards(folder: Path) -> list[Path]:
    """A home folder may be a repository of settings, which makes no project of all that is under it."""
    return [folder, *(parent for parent in folder.parents if parent != Path.home())]


def repository_of(folder: Path) -> Path | None:
    return next((place for place in upwards(folder) if (place / ".git").exists()), None)


def from_git(top: Path) -> Snapshot | None:
    """Git's own hashes, which stay the same across a commit, a clone and a change of line ends."""
    options = ("--porcelain=v2", "--branch", "--no-ahead-behind", "--untracked-files=all", "--no-renames")
    if (status := git(top, "status", "-z", *options)) is None:
        return None
    staged = [line for line in status.split("\0") if line.startswith(("#", "u", "1")) and line[2] != "."]
    snapshot = Snapshot(dict(_index(top, tuple(staged))), set())
    for line in status.split("\0")[:-1]:
        if line.startswith("# branch.oid ") and line[13:].isalnum():
            snapshot.commit = line[13:25]
        elif line[0] in _STATUS_FIELDS:
            name = line.split(" ", _STATUS_FIELDS[line[0]])[-1]
            if line[0] != "?":
                snapshot.modified.add(name)
            elif _NOT_CODE.isdisjoint(name.split("/")):
                snapshot.untracked.add(name)
    regular = []
    for name in snapshot.modified | snapshot.untracked:
        snapshot.files.pop(name, None)
        place = f"{top}/{name}"
        if os.path.isdir(place) and (inner := os.path.exists(f"{place}/.git") and from_git(Path(place))):
            snapshot.files[name] = state_of(inner.files)
        elif os.path.isfile(place) and not os.path.islink(place) and os.path.getsize(place) <= _READ_WHOLE:
            regular.append(name)
        elif os.path.lexists(place):
            snapshot.files[name] = content_of(place)
    if regular:
        quoted = (name.replace("\\", r"\\").replace('"', r"\"").replace("\n", r"\n") for name in regular)
        hashes = git(top, "hash-object", "--stdin-paths", stdin="".join(f'"{name}"\n' for name in quoted))
        if hashes is None:
            return None
        snapshot.files.update(zip(regular, hashes.split(), strict=True))
    return snapshot


@cache
def _index(top: Path, version: tuple[str, ...]) -> dict[str, str]:
    """The hash of each file that git tracks. `version`, the commit and what is staged, keys the cache."""
    # Each entry is a mode of six digits, a hash and a stage of one digit, then the path.
    entries = (entry.partition("\t") for entry in (git(top, "ls-files", "-z", "--stage") or "").split("\0"))
    return {name: fields[7:-2] for fields, _, name in entries if name}


def from_folder(folder: Path, known: dict[str, str]) -> Snapshot:
    """`known` does the work of git's index: a file with the same name, size and times is not read again."""
    earlier, settled = known.copy(), time.time_ns() - _CLOCK_TICK
    known.clear()
    files: dict[str, str] = {}
    waiting = [""]
    while waiting:
        inside = waiting.pop()
        for name, facts in _entries(f"{folder}/{inside}"):
            name = inside + name
            if stat.S_ISDIR(facts.st_mode):
                waiting.append(f"{name}/")
            elif not (stat.S_ISLNK(facts.st_mode) and os.path.isdir(f"{folder}/{name}")):
                version = f"{name} {facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
                files[name] = content = earlier.get(version) or content_of(f"{folder}/{name}", facts)
                if facts.st_mtime_ns < settled > facts.st_ctime_ns and content != _UNREADABLE:
                    known[version] = content
        if len(files) > MOST_FILES:
            raise refusal("too_many_files", folder, limit=MOST_FILES)
    return Snapshot(files, set(files))


def _entries(folder: str) -> Iterator[tuple[str, os.stat_result]]:
    """What a folder holds that may be code. It ends early where the folder cannot be read."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                if entry.name not in _NOT_CODE:
                    yield entry.name, entry.stat(follow_symlinks=False)
            except FileNotFoundError:
                continue


def content_of(place: str, facts: os.stat_result | None = None) -> str:
    """The hash that git would give the file or link."""
    try:
        facts = facts or os.lstat(place)
        if stat.S_ISLNK(facts.st_mode):
            return _blob(os.fsencode(os.readlink(place)))
        if stat.S_ISREG(facts.st_mode) and facts.st_size <= _READ_WHOLE:
            return _read(place, (facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
    except OSError:
        return _UNREADABLE
    return f"{facts.st_size} {facts.st_mtime_ns}"


@cache
def _read(place: str, version: tuple[int, ...]) -> str:
    """`version` tells the cache that the file has changed."""
    with open(place, "rb", buffering=0) as file:
        return _blob(file.read().replace(b"\r\n", b"\n"))


def _blob(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def state_of(files: dict[str, str]) -> str:
    listing = "\0".join(sorted(map(" ".join, files.items())))
    return hashlib.sha256(listing.encode(errors="surrogatepass")).hexdigest()[:16]
