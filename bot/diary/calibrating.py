"""A writer's own ratings bend the readings that come after them."""

from sqlite_utils import Database

from ...forecasting.calibration import PAIRS, calibrated
from ..store import entries
from ..store.database import Store
from .calendar import WINDOW

AT_ONCE = 50  # entries in one transaction
SECONDS = WINDOW.total_seconds()


def personal_valence(db: Database, writer: int, at: float, valence: float, model: str) -> float:
    return calibrated(valence, entries.rated_pairs(db, writer, at - SECONDS, at, model, PAIRS))


def follows_ratings(db: Database, writer: int, at: float) -> bool:
    return entries.any_rated(db, writer, at - SECONDS, at)


async def catch_up(store: Store, writer: int | None = None) -> None:
    """Calibrates again the entries that are marked for it: one writer's, or everyone's."""
    while await store.run(_step, writer):
        pass


def _step(db: Database, writer: int | None) -> bool:
    marked = entries.uncalibrated(db, writer, AT_ONCE)
    for entry in marked:
        assert entry.valence and entry.model
        entries.change(
            db, entry.id, unread=0, calibrated=personal_valence(db, entry.writer, entry.at, entry.valence, entry.model)
        )
    return bool(marked)
