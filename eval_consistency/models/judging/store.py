"""Kept verdicts, and the keys of packets that await answers. SQLite makes each write whole and exclusive."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Literal

import msgspec

from eval_consistency.grading.questions.question import Kept
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import KEPT_VERDICTS
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import private_folder

FORMAT = 1
_SECONDS_TO_WAIT = 60
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS packets (name TEXT PRIMARY KEY, judge TEXT, key BLOB);
CREATE TABLE IF NOT EXISTS verdicts (judge TEXT, item TEXT, packet TEXT, answers BLOB);
CREATE INDEX IF NOT EXISTS by_item ON verdicts (judge, item);
CREATE INDEX IF NOT EXISTS by_packet ON verdicts (packet);
CREATE TABLE IF NOT EXISTS uses (judge TEXT, run TEXT, UNIQUE (judge, run));
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_DISCARD = "DELETE FROM verdicts WHERE judge = ? AND packet = ?"


class Store:
    """In every table, a later row has a higher rowid."""

    def __init__(self, database: sqlite3.Connection):
        self._database = database

    def answers(self, judge: str, items: Sequence[str]) -> dict[str, tuple[bytes, ...]]:
        """Each item's rows, the newest first."""
        rows: dict[str, tuple[bytes, ...]] = {}
        query = """SELECT item, answers FROM verdicts
            WHERE judge = ? AND item IN (SELECT value FROM json_each(?)) ORDER BY rowid DESC"""
        for item, answers in self._database.execute(query, (judge, msgspec.json.encode(items).decode())):
            rows[item] = (*rows.get(item, ()), answers)
        return rows

    def keep(self, judge: str, run: str, packet: str, answers: Iterable[tuple[str, list[Kept]]]) -> None:
        """New answers to a packet replace all of the old ones."""
        rows = [(judge, item, packet, msgspec.json.encode(kept)) for item, kept in answers if kept]
        with self._database:
            self._database.execute(_DISCARD, (judge, packet))
            self._database.executemany("INSERT INTO verdicts VALUES (?, ?, ?, ?)", rows)
        self.note_use(judge, run)

    def discard(self, judge: str, packets: Iterable[str]) -> None:
        with self._database:
            self._database.executemany(_DISCARD, [(judge, packet) for packet in packets])

    def note_use(self, judge: str, run: str) -> None:
        with self._database:
            self._database.execute("INSERT OR REPLACE INTO uses VALUES (?, ?)", (judge, run))

    def judges(self, run: str = "") -> list[str]:
        """The latest first, and those who judged the replies named `run` before any other."""
        query = "SELECT judge FROM uses ORDER BY run = ? DESC, rowid DESC"
        return list(dict.fromkeys(judge for (judge,) in self._database.execute(query, (run,))))

    def keep_keys(self, judge: str, keys: Mapping[str, bytes]) -> None:
        with self._database:
            rows = [(packet, judge, key) for packet, key in keys.items()]
            self._database.executemany("INSERT INTO packets VALUES (?, ?, ?)", rows)

    def key(self, packet: str) -> tuple[str, bytes] | None:
        """The judge that a packet was written for, and its key."""
        query = "SELECT judge, key FROM packets WHERE name = ?"
        found: tuple[str, bytes] | None = self._database.execute(query, (packet,)).fetchone()
        return found


@contextmanager
def open_store(mode: Literal["read", "write", "scratch"]) -> Iterator[Store]:
    """A scratch store is a copy in memory: it takes writes, and the disk stays as it is."""
    try:
        with closing(_connect(mode)) as database:
            yield Store(database)
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise InputError(worded("judge.store_damaged", error=error), KEPT_VERDICTS) from error


def _connect(mode: str) -> sqlite3.Connection:
    if mode == "write":
        private_folder()
        KEPT_VERDICTS.touch(0o600)
    database = sqlite3.connect(
        KEPT_VERDICTS if KEPT_VERDICTS.exists() else ":memory:", timeout=_SECONDS_TO_WAIT
    )
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise InputError(worded("judge.store_newer", version=version, known=FORMAT), KEPT_VERDICTS)
        if mode == "scratch" or (mode == "read" and not version):
            with closing(database) as original:
                database = sqlite3.connect(":memory:")
                original.backup(database)
        if not version:
            database.executescript(_SCHEMA)
    except BaseException:
        database.close()
        raise
    return database
