"""The three chats of the local page: the owner's diary, a sample diary and a caregiver's view."""

from ..locales import guess_language, wording
from ..service import Service
from ..settings import Settings
from ..store import entries, people
from . import sample
from .standin import StandIn, User

CHATS = {"me": 1, "sample": 2, "caregiver": 3}
HISTORY = 200  # entries shown again after a restart


class Chats:
    def __init__(self, standin: StandIn, service: Service, settings: Settings) -> None:
        self.standin, self._service, self._settings = standin, service, settings
        self._opened: set[str] = set()

    def user(self, name: str, language_code: str) -> User:
        return User(CHATS[name], wording(guess_language(language_code)).plain(f"local-{name}"), language_code)

    async def language(self, language_code: str) -> str:
        """The page follows the diary's language once there is one, and the browser's until then."""
        owner = await self._service.store.run(people.person, CHATS["me"])
        return owner.language if owner else guess_language(language_code)

    async def restore(self) -> None:
        """The bot's own messages are stored nowhere, but a diary should show what was written in it."""
        store = self._service.store
        await store.run(people.delete, CHATS["sample"])
        for entry in reversed(await store.run(entries.latest, CHATS["me"], HISTORY, written=True)):
            if entry.text:
                self.standin.add(entry.writer, entry.text, entry.at, entry.message)
        for name in ("me", "caregiver"):
            if await store.run(people.person, CHATS[name]):
                self.standin.started.add(CHATS[name])

    async def open(self, name: str, language_code: str) -> None:
        """The first sight of a chat starts it. The two previews follow the page's language."""
        if name != "me":
            await self._service.store.run(people.change_person, CHATS[name], language=guess_language(language_code))
        if name in self._opened or name == "caregiver":
            return
        self._opened.add(name)
        user, store = self.user(name, language_code), self._service.store
        if name == "me":
            if not any(self.standin.chats[user.id]) or not await store.run(people.writer, user.id):
                self.standin.write(user, "/start")
            return
        now, language, zone = self._service.clock(), guess_language(language_code), self._settings.time_zone or "UTC"
        written = [self.standin.add(user.id, text, at) for at, text in sample.entries(language, zone, now)]
        await store.run(
            sample.store, people.Person(user.id, user.first_name, None, language, zone, zone_chosen=True), written, now
        )
        for command in ("/mood", "/forecast"):
            self.standin.write(user, command)
