"""/forecast: the last weeks and the next seven days."""

from dataclasses import asdict

from sqlite_utils import Database

from ...forecasting import MIN_DAYS, MoodWarning
from ..care import warnings
from ..diary import days
from ..diary.calendar import ONE_DAY
from ..diary.days import Outlook
from ..locales import Html, Wording, lines, paragraphs
from ..messages import Message
from ..store.people import Writer
from .turn import Turn
from .workers import Workers

LITTLE_DATA = 14  # days


def forecast(turn: Turn, writer: Writer) -> None:
    words = turn.words

    async def answer(workers: Workers) -> list[Message]:
        found, behind = await workers.consult(writer, words, _outlook)
        if not found:
            return []
        outlook, warning = found
        if not outlook.forecast:
            return [Message(paragraphs(words("forecast-too-early", days=len(outlook.moods), needed=MIN_DAYS), behind))]
        chart = await workers.draw(lambda charts: charts.forecast_chart(outlook, warning, words))
        return [Message(paragraphs(_caption(outlook, warning, writer.threshold, words), behind), photo=chart)]

    turn.later(answer)


def _outlook(db: Database, writer: Writer, now: float) -> tuple[Outlook, MoodWarning | None]:
    outlook = days.outlook(db, writer, now)
    return outlook, warnings.current(db, writer, outlook.today - ONE_DAY)


def _caption(outlook: Outlook, warning: MoodWarning | None, threshold: float, words: Wording) -> Html:
    first, week = outlook.forecast[0], outlook.week
    looks_low = outlook.is_below(threshold)
    return paragraphs(
        lines(
            words("forecast-heading", level=words(f"level-{round(week)}"), mood=week),
            words("forecast-first", day=first.day, mood=first.mood, low=first.low, high=first.high),
            words("forecast-basis", days=len(outlook.moods), little=len(outlook.moods) < LITTLE_DATA),
        ),
        words("warning-reason", **asdict(warning))
        if warning
        else words("forecast-below", threshold=threshold)
        if looks_low
        else "",
        words("forecast-not-fate", step=outlook.today.toordinal() % 4) if warning or looks_low else "",
    )
