"""Sends the outbox's letters. One is deleted only once Telegram has taken it or refused it for good."""

from collections.abc import Callable

from telegram.error import BadRequest, Forbidden, TelegramError

from ..care import delivery
from ..logs import failure, log
from ..settings import Settings
from ..store import outbox
from ..store.database import Store
from ..tasks import Chore, Tasks
from .sender import Sender, asked_wait

AT_ONCE = 8  # recipients of ordinary letters, so that a morning's post leaves room for replies
URGENT_AT_ONCE = 1000


class Outbox:
    def __init__(
        self, store: Store, sender: Sender, tasks: Tasks, settings: Settings, clock: Callable[[], float]
    ) -> None:
        self._store, self._sender, self._tasks, self._settings, self._clock = store, sender, tasks, settings, clock
        self._busy: dict[bool, set[int]] = {True: set(), False: set()}  # recipients, by urgency
        self._stalled: set[int] = set()
        self.wake = Chore(tasks, self._start_rounds).wake

    def retry_stalled(self) -> None:
        self._stalled.clear()
        self.wake()

    async def _start_rounds(self) -> None:
        for urgent, most in ((True, URGENT_AT_ONCE), (False, AT_ONCE)):
            busy = self._busy[urgent]
            for recipient in await self._store.run(
                outbox.recipients_due, self._clock(), urgent, most + len(self._stalled)
            ):
                if recipient not in busy | self._stalled and len(busy) < most:
                    busy.add(recipient)
                    self._tasks.start(self._deliver(recipient, urgent))

    async def _deliver(self, recipient: int, urgent: bool) -> None:
        try:
            if not urgent:
                await self._sender.wait_turn(recipient)  # first, so that no wait comes between the check and the send
            if parcel := await self._store.run(delivery.next_parcel, recipient, urgent, self._settings, self._clock()):
                await self._send(recipient, parcel)
        except Exception:
            self._stalled.add(recipient)  # with a full disk, going straight on would send one letter again and again
            raise
        finally:
            self._busy[urgent].discard(recipient)
            self.wake()

    async def _send(self, recipient: int, parcel: delivery.Parcel) -> None:
        try:
            await self._sender.send(recipient, parcel.message)
        except (Forbidden, BadRequest) as error:
            log.warning("A letter cannot be delivered. %s", failure(error))
            await self._store.run(delivery.undeliverable, parcel, self._clock())
        except TelegramError as error:
            log.warning("A letter was not sent, and will be tried again. %s", failure(error))
            await self._store.run(delivery.postpone, parcel, self._clock(), asked_wait(error))
        else:
            await self._store.run(delivery.delivered, parcel, self._clock())
