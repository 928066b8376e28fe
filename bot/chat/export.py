"""/export."""

from ..diary import export
from ..messages import Message
from ..store import days, people
from ..store.people import Person
from .turn import Turn
from .workers import Workers


def send_export(turn: Turn, person: Person) -> None:
    words = turn.words

    async def answer(workers: Workers) -> list[Message]:
        moods, _ = await workers.consult(person, words, lambda db, writer, _: days.moods(db, writer.id))
        if not (current := await workers.store.run(people.person, person.id)):
            return []
        profile = await workers.store.run(export.profile_csv, current)
        messages = [Message(words("export-profile"), document=("moodcast-profile.csv", profile))]
        parts = await export.diary_csvs(workers.store, person.id, moods or {})
        for number, (contents, count) in enumerate(parts, 1):
            name = "moodcast-diary.csv" if len(parts) == 1 else f"moodcast-diary-{number}.csv"
            messages.append(Message(words("export-entries", count=count), document=(name, contents)))
        return messages

    turn.later(answer)
