import pytest

from moodcast.bot.local.standin import Refused
from world.days import CRISIS, FINE, days


async def test_nothing_flows_until_the_writer_has_confirmed_who_accepted(world, alice):
    bob = world.person("mei_<3", username="mei3")
    await bob.says(f"/start {await alice.invites()}")
    assert "Alice would like you to be their caregiver" in bob.last_message
    await bob.presses("I accept")
    assert "mei_<3 (@mei3) accepted your invitation" in alice.last_message
    assert not bob.heard("test alert")

    await alice.presses("Yes, that's them")
    assert bob.heard("This is a test alert")
    assert alice.heard("I sent this to mei_<3")
    assert alice.heard("If you ever write about wanting to die")
    flags = await world.rows("SELECT warnings, crisis, silence, summary, charts FROM links")
    assert flags == [(True, False, False, False, False)]


async def test_an_invitation_works_once_for_three_days_and_not_for_its_maker(world, alice):
    token, late = await alice.invites(), await alice.invites()
    bob, eve = world.person("Bob"), world.person("Eve")
    await alice.says(f"/start {token}")
    assert "your own link" in alice.last_message
    for person in (bob, eve):
        await person.says(f"/start {token}")
    for person in (bob, eve):
        await person.presses("I accept")
    assert "expired or been used" in eve.last_message
    await world.advance(days=3)
    await eve.says(f"/start {late}")
    assert "expired or been used" in eve.last_message
    assert await world.rows("SELECT caregiver FROM links") == [(bob.id,)]


async def test_the_wrong_person_is_removed(world, alice):
    eve = world.person("Eve")
    await eve.says(f"/start {await alice.invites()}")
    await eve.presses("I accept")
    await alice.presses("No, remove them")
    assert "wasn't confirmed" in eve.last_message
    assert await world.rows("SELECT * FROM links") == []


async def test_a_caregivers_own_messages_are_not_recorded(world, bob):
    await bob.says("I'm worried about the zebra")
    assert "aren't recorded" in bob.last_message
    assert "zebra" not in await world.everything_stored()


@pytest.mark.parametrize("by", ["writer", "caregiver"])
async def test_either_side_can_end_it_and_queued_alerts_die(world, alice, bob, by):
    world.telegram.faults[bob.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    world.telegram.faults.clear()
    if by == "writer":
        await alice.says("/care")
        await alice.presses("Bob")
        await alice.presses("End this link")
        assert "Your link with Alice has ended" in bob.last_message
    else:
        await bob.says("/care")
        for label in ["Alice", "Stop being their caregiver", "Yes, end it"]:
            await bob.presses(label)
        assert "Bob is no longer set up as your caregiver" in alice.last_message
    await world.advance(hours=1)
    assert not bob.heard("Urgent")


async def test_a_chart_is_sent_only_while_allowed_and_the_writer_hears_of_it(world, alice, bob):
    await alice.lives(days(FINE, 4))
    await alice.allows(bob, "charts")
    await bob.says("/care")
    await bob.presses("Alice")
    await bob.presses("See their chart")
    assert bob.last.photo
    await world.advance(seconds=5)
    assert "Bob looked at your chart" in alice.last_message
    await alice.allows(bob, "charts", False)
    await bob.presses("See their chart")
    assert bob.last_message == "That chart isn't shared with you."


async def test_the_weekly_summary_comes_on_monday(world, alice, bob):
    await alice.allows(bob, "summary")
    await alice.lives(days(FINE, 6))
    assert bob.news() == []
    await alice.lives([[]])
    (summary,) = bob.news()
    assert "Alice's week, Jan 5 to Jan 11" in summary
    assert "6 days were recorded" in summary
    assert alice.heard(summary)


@pytest.mark.parametrize(
    "data",
    [
        "permit:1:charts:1",
        "end-link:1",
        "link:1",
        "chart:1",
        "writer:1",
        "on-it:1",
        "misread:1",
        "reach-one:1",
        "confirm-link:1",
    ]
    + ["forget-entry?:1", "forget-entry:1", "correct?:1", "correct:1:5", "undo-import?:1", "undo-import:1"]
    + ["link:99999999999999999999", "permit:1:writer:1", "link:x", "link", "zone:../../etc", "language:fr", "nonsense"],
)
async def test_a_forged_button_shows_and_changes_nothing(world, alice, bob, data):
    await alice.says(CRISIS)
    await alice.imports("daylio.csv", "full_date,time,mood\n2026-01-01,08:00,meh\n")
    eve, everything = await world.writer("Eve"), "SELECT * FROM links, episodes, people, entries, imports"
    before, _ = await world.rows(everything), eve.news()
    await eve.taps(eve.last, f"mc:{data}")
    assert world.toasts[-1] == "That button no longer works."
    assert eve.news() == []
    assert await world.rows(everything) == before
