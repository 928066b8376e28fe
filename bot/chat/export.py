"""/export."""

from sqlite_utils import Database

from ..diary import days, export
from ..messages import Message
from ..settings import Settings
from ..store import people
from ..store.people import Person
from .turn import Turn, Workers


def send_export(turn: Turn, person: Person) -> None:
    words = turn.words

    async def answer(workers: Workers) -> list[Message]:
        await workers.scorer.caught_up(person.id)
        if not (record := await workers.store.run(_gather, person.id, workers.clock(), turn.settings)):
            return []
        profile = Message(words("export-profile"), document=("moodcast-profile.csv", export.profile_csv(record)))
        if not record.entries:
            return [profile]
        table = await workers.aside(lambda: export.entries_csv(record))
        return [
            profile,
            Message(words("export-entries", count=len(record.entries)), document=("moodcast-diary.csv", table)),
        ]

    turn.later(answer)


def _gather(db: Database, id: int, now: float, settings: Settings) -> export.Record | None:
    person = days.rebuild(db, id, now, settings) or people.person(db, id)
    return export.gather(db, person) if person else None
