"""/mood: today."""

from ..diary import days
from ..diary.days import Day
from ..locales import Html, Wording, lines, paragraphs
from ..messages import Message
from ..store.people import Writer
from . import zone
from .score import vad_lines
from .turn import Turn
from .workers import Workers


def mood(turn: Turn, writer: Writer) -> None:
    words = turn.words

    async def answer(workers: Workers) -> list[Message]:
        day, behind = await workers.consult(writer, words, days.latest_day)
        if not day:
            return [Message(behind or words("mood-nothing"))]
        chart = await workers.draw(lambda charts: charts.day_chart(day, words))
        return [Message(paragraphs(_caption(day, words), behind), photo=chart)]

    turn.later(answer)
    if not writer.zone_chosen:  # so "today" is a guess
        zone.ask(turn, writer)


def _caption(day: Day, words: Wording) -> Html:
    level = words(f"level-{round(day.mood)}")
    if day.usual is None:
        against = words("mood-no-usual")
    else:
        against = words("mood-against", side=day.against_usual, usual=day.usual)
    felt = [words.plain(name) for name, share in sorted(day.emotions.items(), key=lambda item: -item[1]) if share]
    return paragraphs(
        "" if day.is_today else words("mood-not-today"),
        lines(
            words("mood-heading", today=day.is_today, day=day.day, level=level, mood=day.mood),
            against,
            words("mood-entries", count=len(day.points)),
        ),
        lines(words("feelings", names=words.listed(felt[:3])) if felt else "", vad_lines(day.vad, words)),
    )
