"""The wiring: the bot's table of contents."""

import re
import time
from collections.abc import Callable
from typing import Any

from telegram import Update
from telegram.ext import Application, TypeHandler

from ..inference import Analyzer
from .chat import (
    care,
    caregiving,
    chart,
    counselling,
    crisis,
    export,
    forecast,
    forget,
    groups,
    importing,
    insights,
    mood,
    plan,
    rate,
    reminders,
    report,
    score,
    start,
    zone,
)
from .chat import settings as preferences
from .chat.intake import Routes
from .errors import UserError
from .key import find_key
from .model import load_analyzer
from .service import TICK, Service
from .settings import COMMAND_PREFIX, Settings, load_settings
from .store.database import Store

GROUP = -7_001  # a handler group of our own, ahead of a host's

MENU = {
    "mood": mood.mood,
    "forecast": forecast.forecast,
    "rate": rate.rate,
    "score": score.score,
    "chart": chart.chart,
    "insights": insights.insights,
    "report": report.report,
    "care": care.overview,
    "plan": plan.plan,
    "settings": preferences.settings,
    "pause": preferences.pause,
    "import": importing.explain,
    "export": export.send_export,
    "forget": forget.forget,
    "privacy": start.privacy,
    "help": start.help_,
}
COMMANDS = MENU | {"start": start.start, "resume": preferences.resume, "skip": plan.skip, "clear": plan.clear}
ANSWERS = {zone.TOPIC: zone.answer, plan.TOPIC: plan.answer, reminders.TOPIC: reminders.answer}
BUTTONS = {
    # Starting
    "consent": start.consent_in,
    "agree": start.agree,
    "zones": zone.ask,
    "zone": zone.choose,
    # Their say, and their history
    "rate?": rate.ask,
    "rate-days": rate.list_days,
    "rate": rate.set_rating,
    "correct?": rate.ask_correction,
    "correct": rate.correct,
    "show": chart.show,
    "report": report.of_last_days,
    # Importing
    "import-mood": importing.place_mood,
    "import-author": importing.choose_author,
    "import": importing.confirm,
    "cancel-import": importing.cancel,
    "imports": importing.list_imports,
    "undo-import?": importing.ask_undo,
    "undo-import": importing.undo,
    # Settings
    "reminder": reminders.ask,
    "remind": reminders.choose,
    "remind-never": reminders.turn_off,
    "groups": groups.show,
    "join-group": groups.join,
    "leave-group": groups.leave,
    "settings": preferences.settings,
    "pause": preferences.pause,
    "resume": preferences.resume,
    "languages": preferences.languages,
    "language": preferences.set_language,
    "reply-styles": preferences.reply_styles,
    "replies": preferences.set_replies,
    "sensitivities": preferences.sensitivities,
    "sensitivity": preferences.set_sensitivity,
    "threshold": preferences.set_threshold,
    "keeping": preferences.keeping,
    "keep-text": preferences.set_keeping,
    "regions": preferences.regions,
    "region": preferences.set_region,
    # Forgetting
    "forget-entry?": forget.ask_entry,
    "forget-entry": forget.forget_entry,
    "forget-days": forget.list_days,
    "forget-day?": forget.ask_day,
    "forget-day": forget.forget_day,
    "forget-all?": forget.ask_everything,
    "forget-all": forget.forget_everything,
    "cancel": forget.cancel,
    # Crisis and the safety plan
    "reach": crisis.reach,
    "reach-one": crisis.reach_one,
    "tell-nobody": crisis.tell_nobody,
    "misread": crisis.misread,
    "plan": plan.plan,
    "plan-steps": plan.list_steps,
    "plan-step": plan.ask_step,
    "plan-move": plan.move_entry,
    "plan-leave": plan.leave_entry,
    # A writer's caregivers
    "care": care.overview,
    "invite": care.invite,
    "join": care.join,
    "confirm-link": care.confirm,
    "outright": care.answer_outright,
    "link": care.show_link,
    "permit": care.permit,
    "end-link": care.end_link,
    # A caregiver's writers
    "accept": caregiving.accept,
    "roster": caregiving.show_roster,
    "writer": caregiving.show_writer,
    "chart": caregiving.chart,
    "on-it": caregiving.on_it,
    "stop-caring?": caregiving.ask_to_stop,
    # Counsellors
    "counselling?": counselling.explain,
    "counsel": counselling.begin,
    "counselling": counselling.show,
    "digest": counselling.set_digest,
    "weekends": counselling.set_weekends,
    "new-link": counselling.renew_link,
    "duty?": counselling.ask_start,
    "duty-from": counselling.ask_end,
    "duty": counselling.set_duty,
    "duty-always": counselling.clear_duty,
}


def attach(
    application: Application[Any, Any, Any, Any, Any, Any],
    settings: Settings | None = None,
    *,
    prefix: str = "",
    analyzer: Analyzer | None = None,
    clock: Callable[[], float] = time.time,
    alone: bool = False,
    local: bool = False,
    paced: bool = True,
) -> Service:
    """Adds Moodcast to a python-telegram-bot Application: one handler and one repeating job.

    `settings` default to the MOODCAST_* environment, and `prefix` goes before every command. The rest are for
    `moodcast` itself: `alone` says that no host bot shares the chat, `local` that this is the local chat, and `paced`
    that Telegram's limits on sending apply.
    """
    if application.job_queue is None:
        raise UserError("Moodcast needs the application's job queue. Build it without job_queue(None).")
    if getattr(application.bot, "callback_data_cache", None):
        raise UserError("With arbitrary_callback_data, a restart breaks the button that cancels an alert. Turn it off.")
    settings = settings or load_settings()
    if prefix:
        if not re.fullmatch(COMMAND_PREFIX, prefix):
            raise UserError("A prefix is a small letter, and up to 15 more small letters, digits or underscores.")
        settings = settings.model_copy(update={"command_prefix": prefix})
    database = settings.database(local)
    analyzer = analyzer or load_analyzer(settings)
    store = Store(database, find_key(settings, database, local))
    routes = Routes(list(MENU), COMMANDS, BUTTONS, ANSWERS)
    service = Service(application.bot, routes, settings, store, analyzer, clock, alone=alone, local=local, paced=paced)

    async def take(update: Update, _: object) -> None:
        await service.take([update])

    async def tick(_: object) -> None:
        service.tick_soon()

    hosts_post_stop = application.post_stop

    async def post_stop(stopped: Application[Any, Any, Any, Any, Any, Any]) -> None:
        await service.close()
        if hosts_post_stop:
            await hosts_post_stop(stopped)

    application.post_stop = post_stop  # run_polling and run_webhook call it
    application.add_handler(TypeHandler(Update, take), GROUP)
    application.job_queue.run_repeating(tick, TICK, name="moodcast", job_kwargs={"misfire_grace_time": None})
    return service
