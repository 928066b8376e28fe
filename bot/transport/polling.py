"""The fetch loop. python-telegram-bot's own confirms an update before any handler has run, so a crash loses it."""

import asyncio

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken

from ..errors import UserError
from ..logs import failure, log
from ..service import Service
from ..store import state
from .sender import asked_wait

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)
LONG_POLL = 25  # seconds
LONGEST_WAIT = 10
BATCH = 100  # the most updates that one fetch gives
OUR_WEBHOOK = "webhook"  # the key of its address, while this data folder has one set
REFUSED_TOKEN = "Telegram does not accept the token. Check MOODCAST_TOKEN against @BotFather's."


async def poll(bot: Bot, service: Service) -> None:
    """Runs until it is cancelled."""
    offset, failures, had_webhook = None, 0, await service.store.run(state.get, OUR_WEBHOOK)
    while True:
        try:
            if had_webhook:  # another program's is left alone
                await bot.delete_webhook()
                had_webhook = await service.store.run(state.put, OUR_WEBHOOK, "")
            # An offset is sent only to confirm. It is never waited on, since Telegram's numbers can start again lower.
            waits = service.listening and offset is None
            updates = await bot.get_updates(offset, timeout=LONG_POLL if waits else 0, allowed_updates=WANTED)
            await service.take(updates)
            offset, failures = updates[-1].update_id + 1 if updates else None, 0
            if len(updates) < BATCH:
                service.hears(True)
        except InvalidToken:
            raise UserError(REFUSED_TOKEN) from None
        except Exception as error:
            service.hears(False)
            failures += 1
            hint = " Another program is using this token, or a webhook is set." if isinstance(error, Conflict) else ""
            log.error(
                "Updates could not be fetched and stored; Telegram keeps them for a day.%s %s", hint, failure(error)
            )
            await asyncio.sleep(asked_wait(error) or min(0.25 * 2 ** min(failures, 10), LONGEST_WAIT))
