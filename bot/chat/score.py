"""/score: how one text is read."""

from collections.abc import Mapping

from ...inference import Reading
from ...models.outputs import DIMENSIONS
from ..care.support import crisis_reply
from ..locales import Html, Wording, lines, paragraphs
from ..messages import Message
from ..store import entries, episodes
from ..store.people import Writer
from .turn import Turn, Workers

MOST_WORDS = 12


def score(turn: Turn, writer: Writer) -> None:
    """A flagged text never gets here: intake answers it with help lines."""
    words, text = turn.words, turn.update.text

    async def of_text(workers: Workers) -> list[Message]:
        (reading,) = await workers.scorer.read([text])
        return [
            Message(
                paragraphs(_report(reading, await workers.scorer.emotion_words(text), words), words("score-not-stored"))
            )
        ]

    async def of_last_entry(workers: Workers) -> list[Message]:
        await workers.scorer.caught_up(writer.id)
        entry = await workers.store.run(entries.of_message, writer.id, last[0].message)
        if not (entry and entry.reading):
            return [Message(words("still-reading" if entry else "score-nothing"))]
        noticed = await workers.scorer.emotion_words(entry.text or "")
        return [Message(_report(entry.reading, noticed, words), reply_to=entry.message)]

    if text:
        turn.later(of_text)
    elif not (last := entries.latest(turn.db, writer.id, 1)):
        turn.say(words("score-nothing"))
    elif last[0].crisis:
        turn.replies.append(
            crisis_reply(
                turn.db,
                writer.id,
                words,
                turn.settings,
                turn.now,
                episodes.latest(turn.db, writer.id, "crisis"),
                again=True,
            )
        )
    else:
        turn.later(of_last_entry)


def vad_lines(vad: Mapping[str, float], words: Wording) -> Html:
    dots = {name: "●" * round(value) + "○" * (5 - round(value)) for name, value in vad.items()}
    return lines(
        *(
            words("vad-line", dots=dots[name], value=value, name=words(f"{name}-explained"))
            for name, value in vad.items()
        )
    )


def _report(reading: Reading, noticed: list[str], words: Wording) -> Html:
    if not reading.measured:
        return words("score-unmeasured")
    ranked = sorted(reading.emotions.items(), key=lambda item: -item[1])
    felt = [f"{words.plain(name)} {chance:.0%}" for name, chance in ranked if chance >= 0.5]
    return paragraphs(
        words("score-heading", level=words(f"level-{reading.level}"), number=reading.level),
        vad_lines({name: getattr(reading, name) for name in DIMENSIONS}, words),
        lines(
            words("feelings", names=words.listed(felt)) if felt else words("feelings-none"),
            words("score-words", names=" · ".join(word[:40] for word in noticed[-MOST_WORDS:])) if noticed else "",
        ),
    )
