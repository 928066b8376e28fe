"""Many writers with a past, put straight into a database."""

import contextlib
from pathlib import Path

from sqlite_utils import Database

from moodcast.bot.diary.calendar import day_of
from moodcast.bot.diary.writers import open_diary
from moodcast.bot.store import people, state
from moodcast.bot.store.database import open_database

FIRST_ID = 1_000_000
EMOTIONS = '{"anger": 0.0123, "disgust": 0.0123, "fear": 0.0123, "joy": 0.6123, "sadness": 0.0123, "surprise": 0.0123}'


def seed(settings: dict, writers: int, days: int, model: str, now: float, a_day: int = 1) -> range:
    """Each has `a_day` entries on each of the last `days`, and gets a line for every new one. Returns their ids."""
    ids, home = range(FIRST_ID, FIRST_ID + writers), Path(settings["home"])
    home.mkdir(exist_ok=True)
    with contextlib.closing(open_database(home / "diary.db", settings["key"])) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA cache_size = -3000000")
        with db.atomic():
            for id in ids:
                people.add_person(db, person := people.Person(id, "Writer", None, "en", "UTC", zone_chosen=True))
                open_diary(db, person, now, keeps_text=True)
            for back in reversed(range(days * a_day)):  # in turn, so that a writer's entries lie far apart, as in life
                _all_write(db, now - 86_400 / a_day * back, back, model)
            db.execute("INSERT INTO days SELECT writer, day, avg(level), 'chat ' || model FROM entries GROUP BY 1, 2")
            db.execute("UPDATE writers SET replies = 'line', stale_from = ?", [day_of(now, "UTC")])
            state.put(db, "model", model)
    return ids


def _all_write(db: Database, at: float, message: int, model: str) -> None:
    db.execute(
        """INSERT INTO entries (writer, source, chat, message, at, zone, day, unread, model, valence, calibrated,
                                arousal, dominance, measured, language, emotions, text)
           SELECT id, 'chat', id, ?, ?, 'UTC', ?, 0, ?, 3.3, 3.3 + (random() % 100) / 100.0, 3, 3, 1, 'en', ?,
                  'An entry of about the usual length, on a day like any other' FROM writers""",
        [-message, at, day_of(at, "UTC"), model, EMOTIONS],
    )
