"""/insights: what goes with better and worse days."""

import asyncio
from datetime import timedelta

from ...forecasting.patterns import MIN_DAYS, Pattern
from ..diary.calendar import day_of
from ..diary.history import pages
from ..diary.insights import DAYS, Key, Mentions
from ..locales import Html, Wording, lines, paragraphs
from ..messages import Message
from ..store import days
from ..store.people import Writer
from .turn import Turn
from .workers import Workers

MOST = 6  # of each sign


def insights(turn: Turn, writer: Writer) -> None:
    words, start = turn.words, day_of(turn.now, writer.zone) - timedelta(DAYS - 1)

    async def answer(workers: Workers) -> list[Message]:
        moods, behind = await workers.consult(writer, words, lambda db, writer, _: days.moods(db, writer.id, start))
        if not moods or len(moods) < MIN_DAYS:
            return [Message(paragraphs(words("insights-too-early", needed=MIN_DAYS, days=len(moods or {})), behind))]
        mentions = Mentions(workers.scorer.analyzer.plain_words)
        async for page in pages(workers.store, writer.id, start):
            await asyncio.to_thread(mentions.add, page)
        found = await asyncio.to_thread(mentions.patterns, moods)
        text = paragraphs(
            _section("insights-better", [each for each in found if each.effect > 0], words),
            _section("insights-worse", [each for each in found if each.effect < 0], words),
            words("insights-caution" if found else "insights-nothing", days=len(moods)),
            "" if writer.keeps_text else words("insights-scores-only"),
            behind,
        )
        return [Message(text)]

    turn.later(answer)


def _section(heading: str, found: list[Pattern[Key]], words: Wording) -> Html:
    items = []
    for pattern in found[:MOST]:
        kind, name = pattern.key
        name = words.locale.days["format"]["wide"][int(name)] if kind == "weekday" else name[:60]
        items.append(
            words(
                "insight",
                what=words(f"insight-{kind}", name=name),
                effect=f"{pattern.effect:+.1f}".replace("-", "−"),
                days=pattern.days,
            )
        )
    return lines(words(heading), *items) if items else Html()
