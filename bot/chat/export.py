"""/export."""

import asyncio

from ..diary import export
from ..diary.history import pages
from ..messages import Message
from ..store import days, people
from ..store.people import Person
from .turn import Turn, Workers

FILE_BYTES = 18_000_000  # a longer diary comes in parts, since Telegram lets a bot take back only 20 MB


def send_export(turn: Turn, person: Person) -> None:
    words = turn.words

    async def answer(workers: Workers) -> list[Message]:
        moods, _ = await workers.consult(person, words, lambda db, writer, _: days.moods(db, writer.id))
        if not (current := await workers.store.run(people.person, person.id)):
            return []
        profile = await workers.store.run(export.profile_csv, current)
        messages = [Message(words("export-profile"), document=("moodcast-profile.csv", profile))]
        parts: list[tuple[bytearray, list[int]]] = []
        async for page in pages(workers.store, person.id):
            written = await asyncio.to_thread(export.entry_lines, page, moods or {})
            if not parts or len(parts[-1][0]) + len(written) > FILE_BYTES:
                parts.append((bytearray(export.header(export.ENTRY_COLUMNS)), []))
            parts[-1][0].extend(written)
            parts[-1][1].append(len(page))
        for number, (contents, counts) in enumerate(parts, 1):
            name = "moodcast-diary.csv" if len(parts) == 1 else f"moodcast-diary-{number}.csv"
            messages.append(Message(words("export-entries", count=sum(counts)), document=(name, bytes(contents))))
        return messages

    turn.later(answer)
