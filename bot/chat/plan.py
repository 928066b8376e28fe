"""/plan: the writer's safety plan, after Stanley and Brown's six steps."""

from typing import Annotated

from pydantic import Field

from ...inference.crisis import Crisis, check_crisis
from ...models.text import tidy
from ..care.helplines import help_lines, region_of
from ..care.support import PLAN_STEPS, plan_text
from ..diary import writers
from ..locales import lines, paragraphs
from ..messages import button, rows_of, telegram_length
from ..store import people, plans, questions
from ..store.people import Person, Writer
from ..store.questions import Question
from . import crisis
from .turn import Stale, Turn

TOPIC = "plan"
WARNING_SIGNS = 1
STEP_LENGTH = 300  # so that the whole plan fits in one crisis reply
Step = Annotated[int, Field(ge=PLAN_STEPS[0], le=PLAN_STEPS[-1])]


def plan(turn: Turn) -> None:
    """The help lines are for anyone."""
    words, person = turn.words, people.person(turn.db, turn.update.person)
    numbers = help_lines(region_of(person, turn.settings), words, turn.settings)
    if not isinstance(person, Writer):
        return turn.say(numbers)
    questions.close(turn.db, person.id, TOPIC)
    written = plans.of(turn.db, person.id)
    buttons = [turn.row("button-plan-change", "plan-steps")] if written else []
    if empty := [step for step in PLAN_STEPS if step not in written]:
        buttons.insert(
            0, turn.row("button-plan-continue" if written else "button-plan-write", "plan-step", empty[0], 1)
        )
    turn.show(paragraphs(plan_text(turn.db, person.id, words) or words("plan-intro"), numbers), buttons)


def list_steps(turn: Turn, _: Writer) -> None:
    steps = [button(turn.words.plain(f"plan-title-{step}"), "plan-step", step, 0) for step in PLAN_STEPS]
    turn.show(turn.words("plan-which-step"), [*rows_of(steps, 1), turn.row("button-back", "plan")])


def ask_step(turn: Turn, writer: Writer, step: Step, onward: bool) -> None:
    """`onward` goes on to the next empty step afterwards."""
    words, written = turn.words, plans.of(turn.db, writer.id).get(step)
    questions.ask(turn.db, writer.id, turn.now, TOPIC, step=step, onward=onward)
    how = lines(words("plan-so-far", text=written), words("plan-how-change")) if written else words("plan-how")
    turn.say(paragraphs(lines(f"<b>{_heading(turn, step)}</b>", words(f"plan-ask-{step}")), how), wants_reply=True)


def answer(turn: Turn, person: Person, question: Question) -> bool:
    """Only a reply to the question. Any other text is an entry, and `offer_entry` asks whether it was meant here."""
    step = question.detail["step"]
    if not (isinstance(person, Writer) and turn.update.replied_text.startswith(_heading(turn, step))):
        return False
    # Warning signs often name such thoughts, so those get the lines but no countdown. At any other step, it is now.
    if step != WARNING_SIGNS and check_crisis(tidy(turn.update.text)) == Crisis.CONFIDENT:
        questions.close(turn.db, person.id, TOPIC)
        return False
    crisis.help_if_flagged(turn, person)
    _save(turn, person, step, turn.update.text, question.detail["onward"])
    return True


def offer_entry(turn: Turn, writer: Writer) -> bool:
    if not (question := _pending(turn, writer)) or question.detail.get("offered"):
        return False
    step, onward = question.detail["step"], question.detail["onward"]
    questions.ask(turn.db, writer.id, turn.now, TOPIC, step=step, onward=onward, offered=True)
    buttons = [
        turn.row("button-plan-move", "plan-move", step, int(onward)),
        turn.row("button-plan-leave", "plan-leave"),
    ]
    turn.say(turn.words("plan-or-diary", title=turn.words(f"plan-title-{step}")), buttons, reply_to=turn.update.message)
    return True


def move_entry(turn: Turn, writer: Writer, step: Step, onward: bool) -> None:
    """The text comes from the message that the offer replied to, since a scores-only diary no longer has it."""
    update = turn.update
    entry = turn.replied_entry()
    if not (entry and (text := entry.text or update.replied_text)):
        raise Stale
    if _save(turn, writer, step, text, onward):
        writers.forget_entries(turn.db, writer, [entry], turn.now, turn.settings)


def leave_entry(turn: Turn, writer: Writer) -> None:
    questions.close(turn.db, writer.id, TOPIC)
    turn.show(turn.words("plan-left"))


def skip(turn: Turn, writer: Writer) -> None:
    if question := _pending(turn, writer):
        _go_on(turn, writer, question.detail["step"], question.detail["onward"])
    else:
        plan(turn)


def clear(turn: Turn, writer: Writer) -> None:
    if question := _pending(turn, writer):
        plans.clear(turn.db, writer.id, question.detail["step"])
    skip(turn, writer)


def _pending(turn: Turn, writer: Writer) -> Question | None:
    return questions.about(turn.db, writer.id, turn.now, TOPIC)


def _heading(turn: Turn, step: int) -> str:
    return f"{step}/{len(PLAN_STEPS)} · {turn.words.plain(f'plan-title-{step}')}"


def _save(turn: Turn, writer: Writer, step: int, text: str, onward: bool) -> bool:
    if telegram_length(text) > STEP_LENGTH:
        turn.say(turn.words("plan-too-long", most=STEP_LENGTH))
        ask_step(turn, writer, step, onward)
        return False
    plans.save(turn.db, writer.id, step, text)
    if turn.update.press:
        turn.show(turn.words("plan-moved"))
    _go_on(turn, writer, step, onward)
    return True


def _go_on(turn: Turn, writer: Writer, step: int, onward: bool) -> None:
    written = plans.of(turn.db, writer.id)
    if onward and (following := [later for later in PLAN_STEPS if later > step and later not in written]):
        ask_step(turn, writer, following[0], onward)
    else:
        plan(turn)
