"""Whether the work is keeping up. The running bot writes it to a file, with nothing personal in it."""

import json
from pathlib import Path

from sqlite_utils import Database

from .store import episodes, outbox, people, reading_queue
from .store.episodes import TOO_OLD

PROMPT, NIGHTLY = 120, 1800  # seconds that work may be overdue
FRESH = 30  # seconds; the file is written at every tick


def problems(db: Database, now: float, listening: bool, backlog_moved_at: float | None) -> list[str]:
    late = {
        "updates from Telegram are not being received and stored": not listening,
        "scoring is behind": reading_queue.any_new_unread(db, before=now - PROMPT),
        "the model fails on some entries": reading_queue.any_set_aside(db, after=now - TOO_OLD, before=now - PROMPT),
        "reading earlier entries has stalled": backlog_moved_at and backlog_moved_at < now - PROMPT,
        "crisis alerts are behind": episodes.due(db, now - PROMPT) or outbox.any_late(db, True, now - PROMPT),
        "letters are behind": outbox.any_late(db, False, now - NIGHTLY),
        "the nightly job is behind": people.any_unclosed(db, before=now - NIGHTLY),
    }
    return [problem for problem, holds in late.items() if holds]


def report(database: Path, found: list[str], now: float) -> None:
    partial = database.with_suffix(".health-partial")
    partial.write_text(json.dumps({"at": now, "problems": found}))
    partial.replace(database.with_suffix(".health"))


def reported(database: Path, now: float) -> list[str] | None:
    """None if no bot is running on that database, or it cannot write."""
    try:
        latest = json.loads(database.with_suffix(".health").read_text())
    except (FileNotFoundError, ValueError):
        return None
    return latest["problems"] if now - latest["at"] < FRESH else None


def withdraw(database: Path) -> None:
    database.with_suffix(".health").unlink(missing_ok=True)
