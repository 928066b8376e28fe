"""The encrypted database, and the one thread that uses it."""

# sqlcipher3 ships no type information.
# pyright: reportAttributeAccessIssue=false

import asyncio
import contextlib
import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlcipher3
from filelock import FileLock, Timeout
from sqlite_utils import Database

from ..errors import UserError
from .schema import migrations

P = ParamSpec("P")
T = TypeVar("T")

BUSY_SECONDS = 0.1  # that emptying the log waits for a backup, before it is left to the next tick

DatabaseError: type[Exception] = sqlcipher3.DatabaseError
StorageFailure: type[Exception] = sqlcipher3.OperationalError  # a full or failing disk, as against a fault in a query

sqlcipher3.register_converter("DAY", lambda value: sqlcipher3.Date.fromisoformat(value.decode()))
sqlcipher3.register_converter("FLAG", lambda value: value != b"0")
sqlcipher3.register_converter("JSON_TEXT", json.loads)


class Store:
    """Runs functions of the database one at a time, each in a transaction. So nothing is ever locked."""

    def __init__(self, path: Path, key: str) -> None:
        self.path = path
        with contextlib.ExitStack() as held:
            held.enter_context(lock(path))
            if not path.exists():
                path.touch(mode=0o600)
            self._db = held.enter_context(contextlib.closing(open_database(path, key)))
            self._held = held.pop_all()
        self._thread = ThreadPoolExecutor(1, "moodcast-store")

    async def run(self, work: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def transaction() -> T:
            with self._db.atomic():
                return work(self._db, *args, **kwargs)

        return await asyncio.wrap_future(self._thread.submit(transaction))

    def run_first(self, work: Callable[[Database], None]) -> None:
        """At the start, before there is an event loop."""
        with self._db.atomic():
            work(self._db)

    async def scrub(self) -> None:
        """Deleted rows linger in the write-ahead log until it is emptied."""
        await asyncio.wrap_future(self._thread.submit(column, self._db, "PRAGMA wal_checkpoint(TRUNCATE)"))

    def close(self) -> None:
        self._thread.shutdown()
        self._held.close()


@contextlib.contextmanager
def lock(path: Path) -> Iterator[None]:
    """Whoever writes to a database holds this."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = FileLock(path.with_suffix(".lock"), thread_local=False).acquire(blocking=False)
    except Timeout:
        raise UserError(f"Another Moodcast is already using {path}.") from None
    except OSError as error:
        raise UserError(f"Cannot write {error.filename}: {error.strerror}.") from None
    with held:
        yield


def connect(path: Path, key: str) -> Database:
    """Changes nothing."""
    connection = sqlcipher3.connect(
        str(path), timeout=BUSY_SECONDS, detect_types=sqlcipher3.PARSE_DECLTYPES, check_same_thread=False
    )
    connection.execute("PRAGMA cipher_log_level = NONE")
    connection.execute("PRAGMA key = '{}'".format(key.replace("'", "''")))  # it takes no parameters
    try:
        connection.execute("SELECT count(*) FROM sqlite_master")
    except DatabaseError:
        connection.close()
        raise UserError(
            f"The key does not open {path}. Either it is not the key that the file was made with, or the file is "
            "damaged or no Moodcast database. Nothing was changed."
        ) from None
    db = Database(connection, execute_plugins=False)
    if len(migrations.applied(db)) + len(migrations.pending(db)) > len(migrations._migrations):
        db.close()
        raise UserError(f"{path} was written by a newer Moodcast. Upgrade to open it. Nothing was changed.")
    return db


def open_database(path: Path, key: str) -> Database:
    """Ready for writing, with the latest schema."""
    db = connect(path, key)
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
        "secure_delete = ON",
        "temp_store = MEMORY",
    ):
        db.execute(f"PRAGMA {pragma}")
    migrations.apply(db)
    return db


def select(db: Database, kind: Callable[..., T], sql: str, *values: Any) -> list[T]:
    cursor = db.execute(sql, values)
    columns = [column[0] for column in cursor.description]
    return [kind(**dict(zip(columns, row, strict=True))) for row in cursor]


def first(db: Database, kind: Callable[..., T], sql: str, *values: Any) -> T | None:
    return next(iter(select(db, kind, f"{sql} LIMIT 1", *values)), None)


def column(db: Database, sql: str, *values: Any) -> list[Any]:
    return [row[0] for row in db.execute(sql, values)]


def value(db: Database, sql: str, *values: Any) -> Any:
    """Of the first row and column, or None."""
    row = db.execute(sql, values).fetchone()
    return row[0] if row else None


def insert(db: Database, table: str, on_conflict: str = "ABORT", **values: Any) -> int:
    """The new row's id. sqlite-utils' own insert reads the schema on every call, which is too slow for entries."""
    sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
    return db.execute(sql, _stored(values)).lastrowid or 0


def update(db: Database, table: str, row: int, **values: Any) -> None:
    db.execute(
        f"UPDATE {table} SET {', '.join(f'{name} = ?' for name in values)} WHERE id = ?", [*_stored(values), row]
    )


def _stored(values: dict[str, Any]) -> list[Any]:
    return [json.dumps(each, default=str) if isinstance(each, dict | list) else each for each in values.values()]
