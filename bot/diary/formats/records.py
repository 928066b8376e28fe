"""What every reader gives back, and how it refuses."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from ....inference import Reading
from ....inference.analyzer import MAX_CHARACTERS

MAX_BYTES = 100 * 1024 * 1024  # also once unzipped
MAX_RECORDS = 200_000

Cause = Literal[
    "too-large-for-telegram",
    "too-many-moods",
    "too-large",
    "too-many",
    "not-utf8",
    "unknown-format",
    "spreadsheet",
    "daylio-backup",
    "html-export",
    "profile",
    "broken",
    "missing-column",
    "bad-date",
    "ambiguous-date",
    "bad-value",
    "empty-cell",
    "too-long",
    "empty",
]


class NotUnderstood(Exception):
    """Why a file cannot be imported. Lines count from 1, and 0 stands for no line in particular."""

    def __init__(self, cause: Cause, line: int = 0, value: str = "") -> None:
        super().__init__(cause, line)  # without the value: it may be from a diary, and exceptions end up in logs
        self.cause: Cause = cause
        self.line = line
        self.value = value[:40]


@dataclass(frozen=True, slots=True)
class Record:
    at: datetime  # aware when the file gives the instant, else the time on the writer's clock
    text: str = ""
    rating: int | None = None  # 1..5
    mood: str = ""  # a Daylio mood whose rating only the writer knows
    activities: tuple[str, ...] = ()
    author: int | None = None  # a Telegram user id; negative where the export gives only a name
    # The rest comes from Moodcast's own export.
    source: str = ""
    zone: str = ""
    day: date | None = None
    crisis: bool = False
    reading: Reading | None = None
    model: str = ""


@dataclass(frozen=True)
class Found:
    format: Literal["daylio", "telegram", "moodcast"]
    records: list[Record]  # in the file's order
    authors: dict[int, str] = field(default_factory=dict)  # of the records; a deleted account's name is empty
    owner: int | None = None  # whose account was exported


def within_length(text: str, line: int = 0) -> str:
    if len(text) > MAX_CHARACTERS:
        raise NotUnderstood("too-long", line, text)
    return text
