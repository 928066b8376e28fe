"""The crisis reply's buttons, and help for those whose message is not recorded."""

from sqlite_utils import Database

from ...inference.crisis import check_crisis
from ...models.text import tidy
from ..care import crisis, post
from ..care.helplines import help_lines, region_of
from ..care.support import crisis_reply, off_duty_note
from ..locales import lines, paragraphs, wording
from ..messages import Aside, Incoming, Message
from ..settings import Settings
from ..store import episodes
from ..store.links import Link
from ..store.people import Person, Writer
from .turn import Stale, Turn


def help_if_flagged(turn: Turn, person: Person | None) -> bool:
    """Before consent, during a pause, or in a command. Nothing is stored and nobody is told.

    Returns whether the rules flagged it. If they did not, the model may still do so in a moment.
    """
    update, settings = turn.update, turn.settings
    if update.kind == "borrowed" or not update.text:
        return False
    words = wording(crisis.language_for(person, update.language_code, update.text), settings.command_prefix)

    def reply(db: Database, now: float) -> Message:
        episode = crisis.current(db, update.person, now)
        under_way = episode if episode and episode.state in crisis.UNDER_WAY else None
        return crisis_reply(db, update.person, words, settings, now, under_way)

    async def second_look() -> list[Message]:
        workers = turn.house.workers
        return [await workers.store.run(reply, workers.clock())] if (await turn.reading).crisis else []

    flagged = bool(check_crisis(tidy(update.text)))
    turn.replies.append(reply(turn.db, turn.now) if flagged else Aside(second_look))
    return flagged


def bare_reply(update: Incoming, settings: Settings) -> Message | None:
    """For when the database cannot be used."""
    if update.in_group or update.kind in ("press", "borrowed") or not check_crisis(tidy(update.text)):
        return None
    words = wording(crisis.language_for(None, update.language_code, update.text))
    return Message(
        paragraphs(words("crisis-opening"), help_lines(region_of(None, settings), words, settings)), urgent=True
    )


# These answer with a new message, so that the help lines stay in the chat.


def reach(turn: Turn, writer: Writer) -> None:
    everyone = post.allowed(turn.db, writer.id, "asked")
    chosen = [link for link in everyone if link.crisis]
    if any(not link.unreachable for link in chosen):
        _reach(turn, writer, chosen)
    elif everyone:  # nobody who can be reached is chosen for crisis alerts, so they say who
        buttons = [turn.row("button-reach-one", "reach-one", link.id, name=link.caregiver_name) for link in everyone]
        turn.say(turn.words("reach-whom"), buttons, urgent=True)
    else:
        turn.say(turn.words("reach-nobody"), urgent=True)


def reach_one(turn: Turn, writer: Writer, link: int) -> None:
    if not (chosen := [each for each in post.allowed(turn.db, writer.id, "asked") if each.id == link]):
        raise Stale
    _reach(turn, writer, chosen)


def _reach(turn: Turn, writer: Writer, chosen: list[Link]) -> None:
    anew = crisis.reach_now(turn.db, writer.id, chosen, turn.now)
    episode = crisis.current(turn.db, writer.id, turn.now)
    key = "reached-already" if not anew and episode and crisis.was_told(turn.db, episode) else "reaching"
    names = turn.words.listed(link.caregiver_name for link in chosen)
    turn.say(lines(turn.words(key, names=names), off_duty_note(turn.db, chosen, turn.words, turn.now)), urgent=True)


def tell_nobody(turn: Turn, writer: Writer) -> None:
    """It stops whatever is under way, from whichever reply it is pressed."""
    turn.say(turn.words("told-nobody", late=crisis.decline(turn.db, writer.id, turn.now)), urgent=True)


def misread(turn: Turn, id: int, last_entry: int, replied_at: int) -> None:
    """The ids are 0 on a reply to a message that was not recorded."""
    db, episode = turn.db, episodes.get(turn.db, id)
    if id and not (episode and episode.writer == turn.update.person and episode.topic == "crisis"):
        raise Stale
    late = bool(episode and crisis.misread(db, episode, last_entry, replied_at, turn.now))
    other = crisis.current(db, turn.update.person, turn.now)
    if other and other.state in crisis.UNDER_WAY:  # an earlier reply's button: they may think that it stops this too
        turn.say(turn.words("misread-still-waiting"), [turn.row("button-tell-nobody", "tell-nobody")], urgent=True)
    elif not late and any(each and crisis.was_told(db, each) for each in (episode, other)):
        turn.say(turn.words("misread-already-told"), urgent=True)
    else:
        turn.say(turn.words("misread", late=late), urgent=True)
