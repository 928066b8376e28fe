"""What the bot remembers about itself."""

from typing import Any

from sqlite_utils import Database

from .database import insert, value

UPDATE_LIFE = 2 * 86_400  # Telegram gives up on an update after one day


def get(db: Database, key: str, default: Any = None) -> Any:
    return default if (stored := value(db, "SELECT value FROM state WHERE key = ?", key)) is None else stored


def put(db: Database, key: str, stored: str | float) -> None:
    insert(db, "state", "REPLACE", key=key, value=stored)


def first_sight(db: Database, update: str, now: float) -> bool:
    return db.execute("INSERT OR IGNORE INTO seen_updates VALUES (?, ?)", [update, now]).rowcount == 1


def forget_old_updates(db: Database, now: float) -> None:
    db.execute("DELETE FROM seen_updates WHERE at < ?", [now - UPDATE_LIFE])
