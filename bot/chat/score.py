"""/score: how one text is read."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace

from sqlite_utils import Database

from ...inference import Reading
from ...models.outputs import DIMENSIONS
from ..care.support import crisis_reply
from ..diary.calibrating import personal_valence
from ..locales import Html, Wording, lines, paragraphs
from ..messages import Message
from ..store import entries, episodes
from ..store.people import Writer
from .turn import Turn
from .workers import Workers

MOST_WORDS = 12


def score(turn: Turn, writer: Writer) -> None:
    """Of the text after the command, the entry that it replies to, or the last entry."""
    if turn.update.text:
        return _of_text(turn, writer)
    entry = turn.replied_entry() or next(iter(entries.latest(turn.db, writer.id, 1, written=True)), None)
    if not entry or entry.source == "rating":
        turn.say(turn.words("score-nothing"))
    else:
        _of_entry(turn, writer, entry.id)


def vad_lines(vad: Mapping[str, float], words: Wording) -> Html:
    shown = []
    for name, value in vad.items():
        dots = "●" * round(value) + "○" * (5 - round(value))
        shown.append(words("vad-line", dots=dots, value=value, name=words(f"{name}-explained")))
    return lines(*shown)


def _of_text(turn: Turn, writer: Writer) -> None:
    async def answer(workers: Workers) -> list[Message]:
        reading = await turn.reading
        if reading.crisis:  # intake answers it with help lines
            return []
        model = workers.scorer.analyzer.model
        valence = await workers.store.run(personal_valence, writer.id, workers.clock(), reading.valence, model)
        personal = replace(reading, valence=valence, level=round(valence))
        report = await _report(workers, personal, turn.update.text, turn.words)
        return [Message(paragraphs(report, turn.words("score-not-stored")))]

    turn.later(answer)


def _of_entry(turn: Turn, writer: Writer, id: int) -> None:
    words, settings = turn.words, turn.settings

    def help_again(db: Database, now: float) -> Message:
        return crisis_reply(db, writer.id, words, settings, now, episodes.latest(db, writer.id, "crisis"), again=True)

    async def answer(workers: Workers) -> list[Message]:
        await workers.scorer.caught_up(writer.id)
        entry = await workers.store.run(entries.get, writer.id, id)
        if entry and entry.crisis:
            return [await workers.store.run(help_again, workers.clock())]
        if not (entry and entry.reading):
            return [Message(words("still-reading" if entry else "score-nothing"))]
        own = words("score-corrected", level=words(f"level-{entry.rating}")) if entry.rating else ""
        text = paragraphs(await _report(workers, entry.reading, entry.text or "", words), own)
        return [Message(text, [turn.row("button-not-right", "correct?", id)], reply_to=entry.private_message)]

    turn.later(answer)


async def _report(workers: Workers, reading: Reading, text: str, words: Wording) -> Html:
    if not reading.measured:
        return words("score-unmeasured")
    noticed = await asyncio.to_thread(workers.scorer.analyzer.emotion_words, text)
    felt = [f"{words.plain(name)} {reading.emotions[name]:.0%}" for name in reading.felt]
    return paragraphs(
        words("score-heading", level=words(f"level-{reading.level}"), number=reading.level),
        vad_lines({name: getattr(reading, name) for name in DIMENSIONS}, words),
        lines(
            words("feelings", names=" · ".join(felt)) if felt else words("feelings-none"),
            words("score-words", names=" · ".join(word[:40] for word in noticed[-MOST_WORDS:])) if noticed else "",
        ),
    )
