"""A file that waits for its writer's answers. Until they say yes, none of its entries is kept."""

from collections import Counter
from dataclasses import asdict, dataclass, field, replace

from sqlite_utils import Database

from ..store import questions
from .formats import Found, NotUnderstood

MOST_MOODS, MOST_AUTHORS = 60, 8
_TOPIC = "import-{}"  # one question for each upload


@dataclass(frozen=True)
class Upload:
    id: int  # of the message that brought it
    file: str
    author: int | None = None  # whose messages to take from a Telegram export
    moods: list[str] = field(default_factory=list)  # those that Daylio does not come with
    levels: list[int] = field(default_factory=list)  # of the moods placed so far
    format: str = ""  # set once the writer has been asked whether to go ahead

    @property
    def unplaced(self) -> list[str]:
        return self.moods[len(self.levels) :]


def remember(db: Database, writer: int, now: float, upload: Upload) -> None:
    questions.ask(db, writer, now, _TOPIC.format(upload.id), **asdict(upload))


def pending(db: Database, writer: int, now: float, id: int) -> Upload | None:
    question = questions.about(db, writer, now, _TOPIC.format(id))
    return Upload(**question.detail) if question else None


def asking_for_a_mood(db: Database, writer: int, now: float) -> Upload | None:
    asked = (each.detail for each in questions.pending(db, writer, now) if each.topic.startswith(_TOPIC.format("")))
    return next((upload for detail in asked if (upload := Upload(**detail)).unplaced), None)


def close(db: Database, writer: int, id: int) -> None:
    questions.close(db, writer, _TOPIC.format(id))


def surveyed(upload: Upload, found: Found, telegram_id: int | None) -> Upload:
    """With what the file tells. Where we know who they are on Telegram, nobody else's words may become their diary."""
    moods = list(dict.fromkeys(record.mood for record in found.records if record.mood))
    if len(moods) > MOST_MOODS:
        raise NotUnderstood("too-many-moods")
    author = (telegram_id or upload.author or found.owner) if found.format == "telegram" else None
    return replace(upload, moods=moods, author=author)


def busiest_authors(found: Found) -> dict[int, str]:
    counts = Counter(record.author for record in found.records if record.author)
    return {id: found.authors.get(id) or str(id) for id, _ in counts.most_common(MOST_AUTHORS)}
