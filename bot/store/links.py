"""Links between writers and caregivers, and the two ways to make one."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlite_utils import Database

from .database import first, insert, select, update, value

Permission = Literal["warnings", "crisis", "silence", "summary", "charts"]


@dataclass(frozen=True)
class Link:
    id: int
    writer: int
    caregiver: int
    confirmed: bool
    warnings: bool
    crisis: bool
    silence: bool
    summary: bool
    charts: bool
    unreachable: bool
    paused: bool
    writer_name: str
    caregiver_name: str
    caregiver_username: str | None


@dataclass(frozen=True)
class Counsellor:
    id: int
    token: str
    digest: bool
    duty_from: int | None
    duty_to: int | None
    weekends: bool


_LINKS = """
    SELECT links.*, paused, w.name AS writer_name, c.name AS caregiver_name, c.username AS caregiver_username
    FROM links JOIN writers ON writers.id = writer JOIN people w ON w.id = writer JOIN people c ON c.id = caregiver"""


def get(db: Database, id: int | None) -> Link | None:
    return first(db, Link, f"{_LINKS} WHERE links.id = ?", id)


def between(db: Database, writer: int, caregiver: int) -> Link | None:
    return first(db, Link, f"{_LINKS} WHERE writer = ? AND caregiver = ?", writer, caregiver)


def of_writer(db: Database, writer: int) -> list[Link]:
    return select(db, Link, f"{_LINKS} WHERE writer = ? ORDER BY links.id", writer)


def of_caregiver(db: Database, caregiver: int) -> list[Link]:
    return select(db, Link, f"{_LINKS} WHERE caregiver = ? ORDER BY links.id", caregiver)


def add(db: Database, writer: int, caregiver: int) -> Link:
    """The link between the two, new or not."""
    insert(db, "links", "IGNORE", writer=writer, caregiver=caregiver)
    link = between(db, writer, caregiver)
    assert link
    return link


def change(db: Database, id: int, **values: Any) -> None:
    update(db, "links", id, **values)


def delete(db: Database, id: int) -> None:
    db.execute("DELETE FROM links WHERE id = ?", [id])


def add_invite(db: Database, token: str, writer: int, expires_at: float) -> None:
    insert(db, "invites", token=token, writer=writer, expires_at=expires_at)


def inviter(db: Database, token: str, now: float) -> int | None:
    return value(db, "SELECT writer FROM invites WHERE token = ? AND expires_at > ?", token, now)


def delete_invite(db: Database, token: str) -> None:
    db.execute("DELETE FROM invites WHERE token = ?", [token])


def delete_old_invites(db: Database, now: float) -> None:
    db.execute("DELETE FROM invites WHERE expires_at <= ?", [now])


def counsellor(db: Database, id: int) -> Counsellor | None:
    return first(db, Counsellor, "SELECT * FROM counsellors WHERE id = ?", id)


def counsellor_by_token(db: Database, token: str) -> Counsellor | None:
    return first(db, Counsellor, "SELECT * FROM counsellors WHERE token = ?", token)


def add_counsellor(db: Database, id: int, token: str) -> None:
    insert(db, "counsellors", "IGNORE", id=id, token=token)


def change_counsellor(db: Database, id: int, **values: Any) -> None:
    update(db, "counsellors", id, **values)
