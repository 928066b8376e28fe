"""A writer's own ratings bend the readings that come after them."""

from sqlite_utils import Database

from ...forecasting.calibration import PAIRS, calibrated
from ..store import entries, reading_queue
from .calendar import WINDOW

AT_ONCE = 50  # entries in one transaction
SECONDS = WINDOW.total_seconds()


def personal_valence(db: Database, writer: int, at: float, valence: float, model: str) -> float:
    return calibrated(valence, entries.rated_pairs(db, writer, at - SECONDS, at, model, PAIRS))


def follows_ratings(db: Database, writer: int, at: float) -> bool:
    return entries.any_rated(db, writer, at - SECONDS, at)


def catch_up(db: Database, writer: int | None = None) -> bool:
    """Calibrates the newest few entries that are marked for it, one writer's or anyone's. False if there were none."""
    if writer and reading_queue.has_unread(db, writer, entries.BACKLOG):
        return False
    marked = reading_queue.uncalibrated(db, writer, AT_ONCE)
    for entry in marked:
        assert entry.valence and entry.model
        entries.change(
            db, entry.id, unread=0, calibrated=personal_valence(db, entry.writer, entry.at, entry.valence, entry.model)
        )
    return bool(marked)
