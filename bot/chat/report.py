"""/report: a page for a therapist, with no message text."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field
from sqlite_utils import Database

from ...forecasting import MoodWarning
from ..care import warnings
from ..diary.calendar import day_of
from ..diary.formats import dates
from ..diary.history import History, history
from ..locales import paragraphs
from ..messages import Message, rows_of
from ..store.people import Writer
from .turn import Turn
from .workers import Workers

PERIODS = (14, 30, 90, 365)  # days
LONGEST = 731


def report(turn: Turn, writer: Writer) -> None:
    if not turn.update.text:
        buttons = [turn.words.button(f"button-report-{days}", "report", days) for days in PERIODS]
        return turn.say(turn.words("report-question", named=not turn.house.local), rows_of(buttons, 2))
    today = day_of(turn.now, writer.zone)
    days = [dates.typed(word, today) for word in turn.update.text.split()]
    if None in days:
        return turn.say(turn.words("report-how"))
    start, *others = sorted(filter(None, days))
    end = min(others[-1], today) if others else today
    if not 0 <= (end - start).days < LONGEST:
        return turn.say(turn.words("report-how"))
    _send(turn, writer, start, end)


def of_last_days(turn: Turn, writer: Writer, days: Annotated[int, Field(ge=1, le=LONGEST)]) -> None:
    today = day_of(turn.now, writer.zone)
    _send(turn, writer, today - timedelta(days - 1), today)


def _send(turn: Turn, writer: Writer, start: date, end: date) -> None:
    words, name = turn.words, "" if turn.house.local else writer.name  # the local chat knows no name

    def gather(db: Database, writer: Writer, now: float) -> tuple[History, list[tuple[MoodWarning, date | None]]]:
        return history(db, writer, start, end, now), warnings.raised_between(db, writer.id, start, end)

    async def answer(workers: Workers) -> list[Message]:
        found, behind = await workers.consult(writer, words, gather)
        if not (found and found[0].moods):
            return [Message(behind or words("report-nothing"))]
        pdf = await workers.draw(lambda charts: charts.report_pdf(*found, name, words))
        return [Message(paragraphs(words("report-caption"), behind), document=(f"moodcast-{start}-to-{end}.pdf", pdf))]

    turn.later(answer)
