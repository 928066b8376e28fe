import csv
import io
import re


class Someone:
    def __init__(self, world, user):
        self.world, self.user, self.id = world, user, user.id
        self._seen = set()

    @property
    def received(self):
        return [bubble for bubble in self.world.telegram.chats[self.id].values() if bubble.from_bot]

    @property
    def last(self):
        return self.received[-1]

    @property
    def last_message(self):
        return self.last.text

    def news(self):
        """The texts that have come since this was last asked."""
        fresh = [bubble for bubble in self.received if bubble.id not in self._seen]
        self._seen |= {bubble.id for bubble in fresh}
        return [bubble.text for bubble in fresh]

    def heard(self, words):
        return [bubble for bubble in self.received if words in bubble.text]

    def sends(self, text, **fields):
        """Without waiting for the bot."""
        return self.world.telegram.write(self.user, text, **fields)

    async def says(self, text, **fields):
        bubble = self.sends(text, **fields)
        await self.world.settle()
        return bubble

    async def uploads(self, name, contents):
        self.world.telegram.upload(self.user, name, contents if isinstance(contents, bytes) else contents.encode())
        await self.world.settle()

    async def imports(self, name, contents):
        await self.uploads(name, contents)
        await self.presses_action("import")
        await self.world.advance(seconds=5)

    async def replies(self, text):
        return await self.says(text, reply_to=self.last.id)

    async def edits(self, bubble, text):
        self.world.telegram.edit(self.user, bubble, text)
        await self.world.settle()

    def find(self, fits):
        """The newest button that fits, and its message."""
        for bubble in reversed(self.received):
            for number, key in enumerate(key for row in bubble.buttons for key in row):
                if fits(number, key):
                    return bubble, key.callback_data
        raise AssertionError(f"no such button; the last message is {self.last_message!r}")

    async def presses(self, which):
        """By part of its label, or by its place."""
        return await self.taps(
            *self.find(lambda number, key: which in key.text if isinstance(which, str) else number == which)
        )

    async def presses_action(self, action, *ending):
        """For steps that must work in any language."""
        tail = "".join(f":{part}" for part in ending)
        return await self.taps(
            *self.find(lambda _, key: key.callback_data.split(":")[1] == action and key.callback_data.endswith(tail))
        )

    async def taps(self, bubble, data):
        self.world.telegram.press(self.user, bubble, data)
        await self.world.settle()
        return bubble

    async def invites(self):
        await self.says("/care")
        await self.presses_action("invite")
        return re.search(r"start=(\S+)", self.last_message)[1]

    async def allows(self, caregiver, permission, granted=True):
        await self.says("/care")
        await self.presses(caregiver.user.first_name)
        await self.presses_action("permit", permission, int(granted))

    async def lives(self, days):
        """Each item is one day's messages. It starts and ends at noon in London."""
        for messages in days:
            for text in messages:
                self.sends(text)
            await self.world.settle()
            await self.world.advance_to("12:00")

    async def exported(self):
        await self.says("/export")
        name, contents = self.last.document
        return list(csv.DictReader(io.StringIO(contents.decode("utf-8-sig"), newline=""))) if "diary" in name else []

    async def texts(self):
        return [row["text"] for row in await self.exported()]
