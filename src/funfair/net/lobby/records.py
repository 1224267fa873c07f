"""The leaderboards, in SQLite."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import astuple
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import exists
from funfair.net.lobby.shapes import MOST_ENTRIES, Board, Entry, Placing, Verdict
from funfair.net.messages import RELEASE

VERSION = 1
_APPLICATION = int.from_bytes(b"FFlb")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL, level TEXT NOT NULL, mode TEXT NOT NULL, label TEXT NOT NULL,
    player BLOB NOT NULL, name TEXT NOT NULL,
    cost REAL NOT NULL, -- lower is better
    value REAL NOT NULL, text TEXT NOT NULL, release TEXT NOT NULL,
    sent TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    ghost BLOB NOT NULL, -- last, so that listing a board never reads it
    UNIQUE (game, level, mode, label, player)
);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_OF_BOARD = "FROM runs WHERE (game, level, mode, label) = (?, ?, ?, ?)"
_RANKED = f"{_OF_BOARD} ORDER BY cost, id"  # a tie goes to the earlier


class Records:
    """Any thread may call it. A run is on the disk before `add` returns."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()  # SQLite gives some relative names another meaning
        self._prepare()

    def _prepare(self) -> None:
        path = self._path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}.") from error
        with self._connected() as database:
            (application,), (version,), (tables,) = (
                database.execute(query).fetchone()
                for query in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
            )
            if tables and application != _APPLICATION:
                raise UserError(f"{path} is the database of another program. Choose another file with --data.")
            if version > VERSION:
                raise UserError(f"{path} was written by a newer release of Funfair. Upgrade to use it.")
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise UserError(f"{path} is damaged, and is left as it is. Restore it, or choose another with --data.")
            database.execute("PRAGMA journal_mode = WAL")
            database.executescript(_SCHEMA)

    def add(self, verdict: Verdict) -> Placing:
        """A player keeps their best on each board. People who share a machine are told apart by name."""
        record, board = verdict.record, astuple(verdict.board)
        player = hashlib.sha256(f"{verdict.key} {verdict.name.casefold()}".encode()).digest()
        cost = record.value if record.lower_is_better else -record.value
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            held = database.execute(f"SELECT cost {_OF_BOARD} AND player = ?", (*board, player)).fetchone()
            if improved := held is None or cost < held[0]:
                database.execute(
                    "INSERT OR REPLACE INTO runs (game, level, mode, label, player, name, cost, value, text, release,"
                    " ghost) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (*board, player, verdict.name, cost, record.value, record.text, RELEASE, verdict.ghost),
                )
                beyond = f"SELECT id {_RANKED} LIMIT -1 OFFSET {MOST_ENTRIES}"
                database.execute(f"DELETE FROM runs WHERE id IN ({beyond})", board)
            own = database.execute(f"SELECT id {_OF_BOARD} AND player = ?", (*board, player)).fetchone()
            best = next((entry for entry in _entries(database, verdict.board) if (entry.id,) == own), None)
            database.execute("COMMIT")
        return Placing(verdict.board, improved and best is not None, best)

    def boards(self, game: str) -> list[Board]:
        with self._opened() as database:
            query = "SELECT DISTINCT game, level, mode, label FROM runs WHERE game = ? ORDER BY level, mode, label"
            return [Board(*row) for row in database.execute(query, (game,))]

    def entries(self, board: Board) -> list[Entry]:
        with self._opened() as database:
            return _entries(database, board)

    def ghost(self, entry: int) -> bytes | None:
        with self._opened() as database:
            row = database.execute("SELECT ghost FROM runs WHERE id = ?", (entry,)).fetchone()
        return row and row[0]

    def check(self) -> None:
        with self._opened() as database:
            database.execute("SELECT 1 FROM runs LIMIT 1")

    def _opened(self) -> AbstractContextManager[sqlite3.Connection]:
        if not exists(self._path):  # someone has removed it, to clear the boards
            self._prepare()
        return self._connected()

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        """Closing undoes whatever was not committed."""
        try:
            with closing(sqlite3.connect(self._path, timeout=10, isolation_level=None)) as database:
                database.execute("PRAGMA synchronous = FULL")
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's own complaint may quote damaged bytes
            raise UserError(f"Cannot use the leaderboards in {self._path}: {error}.") from error


def _entries(database: sqlite3.Connection, board: Board) -> list[Entry]:
    rows = database.execute(f"SELECT id, name, value, text {_RANKED}", astuple(board))
    return [Entry(number, rank, *rest) for rank, (number, *rest) in enumerate(rows, 1)]
