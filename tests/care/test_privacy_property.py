"""Random play among several people. The oracle keeps its own account of who allows what, from their presses alone."""

import random
import re
from collections import Counter

import pytest

from moodcast.bot.local.standin import Refused
from world.days import CRISIS, FINE, LOW

NAMES = ["Ann", "Ben", "Cyd", "Dee"]
STEPS = 350
# Each entry ends in this, so that a leak of any part of a diary is easy to see.
MARK = "zebra"
# What a message about a writer needs. Any other that names someone must be in MANNERS.
NEEDS = {
    "This is a test alert": "link",
    "They asked me to reach you": "asked",
    "They wrote something that may be": "crisis",
    "nobody has answered the alert": "crisis or asked",
    "I misread their message": "crisis or asked",
    "caregivers is on it": "link",
    "may be having a hard time": "warnings",
    "low stretch": "warnings",
    "no longer holds": "warnings",
    "hasn't written since": "silence",
    "back in touch": "silence",
    "'s week": "summary",
    "recent days, as a model reads them": "charts",
}
ROSTER = {
    "crisis alert on": "crisis or asked",
    "low since": "warnings",
    "no warning": "warnings",
    "no entry since": "silence",
}
# About the link itself, or to a writer about their own caregivers.
MANNERS = re.compile(
    "would like you to be|accepted your invitation|is your caregiver now|shall I tell|gets:|Your caregivers"
    "|Your link with|I've already sent word"
    "|no longer set up|has seen it|I'm letting|I'm telling|As you asked me|I've sent word|looked at your chart"
    "|couldn't get a message|Stop being|I haven't heard from you|not sharing warnings|hasn't confirmed"
)


class Oracle:
    def __init__(self, world, people):
        self.world, self.by_id = world, {person.id: person for person in people}
        self.links = {}  # id -> (writer, caregiver)
        self.granted = {}  # id -> permissions, once confirmed
        self.paused, self.asked = set(), set()
        self.checked, self.faults = Counter(), []
        world.telegram.on_bubble = self.watch

    def pressed(self, person, data):
        """Called before the bot sees the press."""
        action, *rest = data.split(":")[1:]
        link = int(rest[0]) if rest and rest[0].isdigit() else None
        writer, caregiver = self.links.get(link, (None, None))
        if action == "confirm-link" and person.id == writer:
            self.granted.setdefault(link, {"warnings"})
        elif action in ("permit", "outright") and person.id == writer and link in self.granted:
            (self.granted[link].add if rest[2] == "1" else self.granted[link].discard)(rest[1])
        elif action == "end-link" and person.id in (writer, caregiver):
            self.end(link)
        elif action == "reach":
            self.asked |= {
                id for id, allowed in self.granted.items() if self.links[id][0] == person.id and "crisis" in allowed
            }
        elif action == "reach-one" and person.id == writer:
            self.asked.add(link)
        elif action == "pause":
            self.pause(person)
        elif action == "resume":
            self.paused.discard(person.id)

    def pause(self, person):
        self.paused.add(person.id)
        self.asked -= {id for id, (writer, _) in self.links.items() if writer == person.id}

    def end(self, link):
        self.granted.pop(link, None)
        self.links[link] = None, None

    def forgot(self, person):
        self.paused.discard(person.id)
        for link, ends in list(self.links.items()):
            if person.id in ends:
                self.end(link)

    def allows(self, writer, caregiver, needs):
        link = next((id for id in self.granted if self.links[id] == (writer, caregiver)), None)
        if link is None:
            return False
        if needs == "link" or ("asked" in needs and link in self.asked):
            return True
        return writer not in self.paused and needs.split()[0] in self.granted[link]

    def watch(self, bubble):
        if not bubble.from_bot:
            return
        if MARK in bubble.text:
            self.faults.append(bubble.text)
        if bubble.text.startswith("I sent this to"):
            return
        is_roster = bubble.text.startswith(("People you care for", "•", "‼", "▼", "…"))
        for text in bubble.text.splitlines() if is_roster else [bubble.text]:
            needs = next((needs for words, needs in (ROSTER if is_roster else NEEDS).items() if words in text), None)
            for other in self.by_id.values():
                if other.id != bubble.chat and other.user.first_name in text:
                    if MANNERS.search(text):
                        continue
                    self.checked[needs] += 1
                    if not (needs and self.allows(other.id, bubble.chat, needs)):
                        self.faults.append(f"to {self.by_id[bubble.chat].user.first_name}: {text}")


class Play:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.people = [world.person(name) for name in NAMES]
        self.oracle = Oracle(world, self.people)
        self.low = set()

    async def is_writer(self, person):
        return bool(await self.world.rows("SELECT 1 FROM writers WHERE id = ?", person.id))

    async def tap(self, person, data):
        if ("pause" in data and not await self.is_writer(person)) or "forget-all:" in data:
            return
        self.oracle.pressed(person, data)
        await person.taps(person.last, data)
        # Only the ids of new links are learnt from the bot: a button names its link by id.
        for id, writer, caregiver in await self.world.rows("SELECT id, writer, caregiver FROM links"):
            self.oracle.links.setdefault(id, (writer, caregiver))

    def buttons(self, person):
        return [key.callback_data for bubble in person.received for row in bubble.buttons for key in row]

    def some_link(self, person):
        own = [id for id, (writer, _) in self.oracle.links.items() if writer == person.id]
        return self.random.choice(own or [1])

    async def start(self, person):
        await person.says("/start")
        await self.tap(person, "mc:agree:en:1:")

    async def link(self, person):
        if await self.is_writer(person):
            await self.tap(self.random.choice(self.people), f"mc:accept:{await person.invites()}")
            if self.random.random() < 0.8:
                await self.tap(person, f"mc:confirm-link:{max(self.oracle.links, default=1)}")

    async def change(self, person):
        permission = self.random.choice(["warnings", "crisis", "crisis", "silence", "summary", "charts"])
        await self.tap(person, f"mc:permit:{self.some_link(person)}:{permission}:{int(self.random.random() < 0.7)}")

    async def revoke(self, person):
        await self.tap(person, f"mc:end-link:{self.random.choice([*self.oracle.links, 1])}")

    async def pause(self, person):
        await self.tap(
            person, "mc:resume" if person.id in self.oracle.paused or self.random.random() < 0.6 else "mc:pause"
        )

    async def forget(self, person):
        self.oracle.forgot(person)
        await person.taps(person.last, f"mc:forget-all:{int(self.world.now)}")

    async def crisis(self, person):
        await person.says(f"{CRISIS}, {MARK}")
        if self.random.random() < 0.3:
            await self.tap(person, self.random.choice(["mc:reach", f"mc:reach-one:{self.some_link(person)}"]))

    async def stale(self, person):
        await self.tap(person, self.random.choice(self.buttons(person) or ["mc:care"]))

    async def forged(self, person):
        action, number = (
            self.random.choice(["chart", "writer", "on-it", "link", "confirm-link", "misread"]),
            self.random.randint(0, 12),
        )
        stolen = self.buttons(self.random.choice(self.people)) or ["mc:care"]
        await self.tap(
            person, self.random.choice([f"mc:{action}:{number}", f"mc:permit:{number}:charts:1", *stolen[-3:]])
        )

    async def look(self, person):
        await self.tap(person, "mc:roster:0")
        own = [id for id, (_, caregiver) in self.oracle.links.items() if caregiver == person.id]
        await self.tap(person, f"mc:chart:{self.random.choice(own or [1])}")

    async def minutes(self, _):
        await self.world.advance(minutes=self.random.choice([2, 5, 11, 240]))

    async def days(self, person):
        self.low ^= {person.id} if self.random.random() < 0.4 else set()
        for _ in range(self.random.randint(1, 4)):
            for each in self.people:
                if each is not person:
                    each.sends(f"{self.random.choice(LOW if each.id in self.low else FINE)} {MARK}")
            await self.world.settle()
            await self.world.advance(hours=self.random.choice([17, 24]))

    async def outage(self, person):
        """Letters pile up for this person while others change their minds."""
        self.world.telegram.faults[person.id] = Refused(502, "Bad Gateway")
        await self.world.advance(minutes=6)
        self.world.telegram.faults.clear()

    async def restart(self, _):
        await self.world.restart()

    async def run(self):
        for person in self.people:
            await self.start(person)
        odds = {
            self.start: 6,
            self.link: 10,
            self.change: 22,
            self.revoke: 3,
            self.pause: 8,
            self.forget: 0.7,
            self.crisis: 10,
        }
        odds |= {
            self.stale: 8,
            self.forged: 8,
            self.look: 4,
            self.minutes: 8,
            self.days: 8,
            self.outage: 8,
            self.restart: 1,
        }
        for step in self.random.choices(list(odds), list(odds.values()), k=STEPS):
            await step(self.random.choice(self.people))
            assert self.oracle.faults == []


@pytest.mark.parametrize("seed", range(4))
async def test_nobody_hears_what_a_writer_does_not_allow_at_that_moment(world, seed):
    play = Play(world, seed)
    await play.run()
    # So that it cannot pass by nobody being told anything.
    assert sum(play.oracle.checked.values()) > 15
    assert {"link", "warnings"} <= set(play.oracle.checked)
