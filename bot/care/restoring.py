"""A restored diary has forgotten what people decided since its backup, so nothing flows until they say so again."""

from sqlite_utils import Database

from ..store import groups, links, outbox, people, state
from . import crisis, post


def start_over(db: Database, now: float) -> None:
    outbox.clear(db)
    links.delete_old_invites(db, float("inf"))  # one may have been used since
    state.put(db, "listening_since", now)  # the messages in between are gone, which is nobody's silence
    backed_up_at = state.get(db, "backed_up_at") or state.get(db, "alive_at", now)
    state.put(db, "backed_up_at", 0)
    groups.clear(db)  # one who has left since would be recorded there without a sign of it
    for writer in people.all_writers(db):
        crisis.stop(db, writer)
        post.to_person(db, writer, "restored", now, at=backed_up_at)
        for link in links.of_writer(db, writer):
            links.change(db, link.id, confirmed=False)
            post.to_person(db, writer, "confirm-link", now, link=link.id, restored=link.confirmed)
