"""Making, changing and ending the link between a writer and a caregiver."""

import secrets

from sqlite_utils import Database

from ..store import links, outbox
from ..store.links import Link, Permission
from . import post

INVITE_DAYS = 3
MAX_CAREGIVERS = 8
INVITE, COUNSELLOR = "care_", "counsel_"  # how a /start payload begins


def new_token(kind: str) -> str:
    return kind + secrets.token_urlsafe(12)


def has_room(db: Database, writer: int) -> bool:
    return len(links.of_writer(db, writer)) < MAX_CAREGIVERS


def invite(db: Database, writer: int, now: float) -> str:
    token = new_token(INVITE)
    links.add_invite(db, token, writer, now + INVITE_DAYS * 86_400)
    return token


def accept(db: Database, token: str, writer: int, caregiver: int, now: float) -> Link:
    """An invitation can be forwarded, so nothing flows until the writer has seen who took it."""
    links.delete_invite(db, token)
    link = links.add(db, writer, caregiver)
    if not link.confirmed:
        post.to_person(db, writer, "confirm-link", now, link=link.id)
    return link


def confirm(db: Database, link: Link, now: float) -> None:
    if not link.confirmed:
        links.change(db, link.id, confirmed=True)
        post.to_caregiver(db, link, "test", "asked", now)


def permit(db: Database, link: Link, permission: Permission, granted: bool) -> None:
    links.change(db, link.id, **{permission: granted})
    if not granted:
        dead = {permission, "asked"} if permission == "crisis" else {permission}
        outbox.delete(
            db, [letter for letter in outbox.of_link(db, link.id) if letter.needs in dead and letter.kind != "test"]
        )


def drop_queued(db: Database, writer: int) -> None:
    for link in links.of_writer(db, writer):
        outbox.delete(db, [letter for letter in outbox.of_link(db, link.id) if letter.kind not in post.CLOSING])


def end(db: Database, link: Link, by: int, now: float) -> None:
    """The other side learns that it has ended, since they may be relying on it, and nothing more."""
    links.delete(db, link.id)
    if by == link.caregiver:
        post.to_person(db, link.writer, "caregiver-left", now, name=link.caregiver_name)
    elif link.confirmed:
        post.to_person(db, link.caregiver, "link-ended", now, name=link.writer_name)
    else:
        post.to_person(db, link.caregiver, "link-declined", now)


def end_all(db: Database, person: int, now: float) -> None:
    for link in links.of_writer(db, person) + links.of_caregiver(db, person):
        end(db, link, person, now)
