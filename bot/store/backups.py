"""Copies of the database, under the same key."""

import contextlib
import os
import shutil
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from ..errors import UserError
from . import state
from .database import DatabaseError, column, connect, insert, lock, open_database


def back_up(database: Path, key: str, target: Path, now: float) -> None:
    """One moment of a diary that may be in use."""
    if target.exists():
        raise UserError(f"{target} exists already. Choose another name.")
    with _draft(target) as draft, contextlib.closing(connect(database, key)) as source:
        with contextlib.closing(connect(draft, key)) as copy:
            source.conn.backup(copy.conn)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            with copy.atomic():
                state.put(copy, "backed_up_at", now)
            check_whole(copy, database)
        draft.replace(target)


def restore(backup: Path, key: str, database: Path, now: float, prepare: Callable[[Database], None]) -> Path | None:
    """Puts the backup in place once `prepare` has changed it. Returns where the diary that was there has gone."""
    with lock(database), _draft(database) as draft:
        with contextlib.closing(connect(backup, key)) as source:
            check_whole(source, backup)
            if not source["writers"].exists():
                raise UserError(f"{backup} is not a Moodcast backup.")
            with contextlib.closing(connect(draft, key)) as copy:
                source.conn.backup(copy.conn)
        with contextlib.closing(open_database(draft, key)) as db, db.atomic():
            _skip_used_ids(db, now)
            prepare(db)
        if os.name == "posix" and os.geteuid() == 0:  # or the bot's own account could not open them
            for made in (draft, database.with_suffix(".lock")):
                os.chown(made, database.parent.stat().st_uid, -1)
        aside = database.with_stem(f"{database.stem}-replaced-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}")
        for suffix in ("", "-wal", "-shm"):
            with contextlib.suppress(FileNotFoundError):
                shutil.move(f"{database}{suffix}", f"{aside}{suffix}")
        draft.replace(database)
    return aside if aside.exists() else None


def check_whole(db: Database, path: Path) -> None:
    with contextlib.suppress(DatabaseError):
        if column(db, "PRAGMA quick_check") == ["ok"]:
            return
    raise UserError(f"{path} is damaged. Nothing was changed.")


@contextlib.contextmanager
def _draft(target: Path) -> Iterator[Path]:
    draft = target.with_name(f"{target.name}.moodcast-draft")
    draft.unlink(missing_ok=True)  # of a run that was killed
    draft.touch(mode=0o600)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _skip_used_ids(db: Database, now: float) -> None:
    """People still have buttons for rows that were made after the backup, and these must fit no new row."""
    for table in column(db, "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"):
        (used,) = column(db, "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?", table)
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
        insert(db, "sqlite_sequence", name=table, seq=max(used, int(now * 1000)))
