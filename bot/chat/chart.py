"""/chart: a week, a month or a year."""

from datetime import date
from typing import Annotated, Literal, get_args

from pydantic import Field

from ..diary.calendar import ONE_DAY, YEARS, day_of
from ..diary.history import History, Span, history, span_of
from ..locales import Wording, paragraphs
from ..messages import Message, Rows, button
from ..store.people import Writer
from .turn import Turn
from .workers import Workers

View = Literal["mood", "emotions", "vad"]
Day = Annotated[date, Field(ge=date(YEARS.start - 1, 1, 1), lt=date(YEARS.stop, 1, 1))]  # a week can start before
_TYPED: dict[str, Span] = {"week": "week", "周": "week", "週": "week", "year": "year", "年": "year"}
_TITLES = {"month": "yMMMM", "year": "y"}


def chart(turn: Turn, writer: Writer) -> None:
    show(turn, writer, _TYPED.get(turn.update.text.lower(), "month"), "mood", day_of(turn.now, writer.zone))


def show(turn: Turn, writer: Writer, span: Span, view: View, day: Day) -> None:
    words, (start, end) = turn.words, span_of(span, day)
    title = words.period(start, end) if span == "week" else words.day(start, _TITLES[span])

    async def answer(workers: Workers) -> list[Message]:
        shown, behind = await workers.consult(
            writer, words, lambda db, writer, now: history(db, writer, start, end, now)
        )
        if not (shown and shown.first_day):
            return [Message(behind or words("chart-nothing"))]
        photo = await workers.draw(lambda charts: charts.history_chart(shown, span, view, title, words))
        caption = words("chart-period", title=title, days=len(shown.moods), mood=shown.mean)
        replaces = turn.update.message if turn.update.press else None
        return [Message(paragraphs(caption, behind), _buttons(shown, span, view, day, words), photo, replaces=replaces)]

    turn.later(answer)


def _buttons(shown: History, span: Span, view: View, day: date, words: Wording) -> Rows:
    def label(key: str, current: bool) -> str:
        return f"✓ {words.plain(key)}" if current else words.plain(key)

    moves = (
        [words.button("button-earlier", "show", span, view, shown.start - ONE_DAY)]
        if shown.first_day and shown.first_day < shown.start
        else []
    )
    moves += [words.button("button-later", "show", span, view, shown.end + ONE_DAY)] if shown.end < shown.today else []
    spans = [button(label(f"span-{each}", each == span), "show", each, view, day) for each in get_args(Span)]
    views = [button(label(f"view-{each}", each == view), "show", span, each, day) for each in get_args(View)]
    return [row for row in (moves, spans, views) if row]
