import re

import pytest

from world.days import CRISIS

FAMILY = {"id": -5, "type": "group", "title": "Family <3"}
WORK = {"id": -6, "type": "group", "title": "Work"}


def said_in(world, group):
    return [bubble.text for bubble in world.telegram.chats[group["id"]].values()]


@pytest.fixture
async def link(world, alice):
    world.telegram.started.add(FAMILY["id"])
    await alice.says("/start", chat=FAMILY)
    return re.search(r"start=(\S+)", said_in(world, FAMILY)[0])[1]


@pytest.fixture
async def member(alice, link):
    await alice.says(f"/start {link}")
    await alice.presses("Yes, count my messages")
    alice.news()
    return alice


async def test_consent_is_for_one_member_and_one_group_and_others_leave_no_trace(world, member):
    mei, eve = await world.writer("Mei"), world.person("Eve")
    await member.says("at home", chat=FAMILY)
    before = await world.everything_stored()
    await member.says("at work", chat=WORK)
    for other in (mei, eve):
        await other.says(CRISIS, chat=FAMILY)
    assert await world.everything_stored() == before
    assert member.news() == eve.news() == []
    assert [(row["text"], row["source"]) for row in await member.exported()] == [("at home", "group")]


async def test_someone_new_agrees_to_the_diary_and_then_to_the_group(world, link):
    mei = world.person("Mei")
    await mei.says(f"/start {link}")
    await mei.presses("I agree")
    await mei.says("too early", chat=FAMILY)
    await mei.presses("Yes, count my messages")
    await mei.says("London", chat=FAMILY)
    assert await mei.texts() == ["London"]


async def test_answers_and_help_lines_go_to_the_private_chat(world, member):
    await member.says("I am so happy", chat=FAMILY)
    await member.says("/mood", chat=FAMILY)
    assert member.last.photo
    await member.says(CRISIS, chat=FAMILY)
    assert "116 123" in member.last_message
    assert len(said_in(world, FAMILY)) == 1


async def test_a_command_that_may_be_for_another_bot_changes_nothing(world, member):
    await member.says("/pause", chat=FAMILY)
    await member.says("/mood@other_bot", chat=FAMILY)
    assert member.news() == []
    await member.says("/pause@local-preview", chat=FAMILY)
    await member.says("in the pause", chat=FAMILY)
    assert await member.texts() == []


async def test_a_member_can_leave(member):
    await member.says("before", chat=FAMILY)
    await member.says("/settings")
    await member.presses("Groups")
    await member.presses("Stop: Family <3")
    await member.says("after", chat=FAMILY)
    assert await member.texts() == ["before"]


async def test_consent_carries_over_to_a_supergroup(member):
    await member.says("before", chat=FAMILY, message_id=1)
    await member.says("", chat=FAMILY, migrate_to_chat_id=-1005)
    await member.says("after", chat={"id": -1005, "type": "supergroup", "title": "Family"}, message_id=1)
    assert await member.texts() == ["before", "after"]


async def test_a_link_and_a_stop_button_from_before_the_move_to_a_supergroup_still_work(world, member, link):
    mei, moved = await world.writer("Mei"), {"id": -1005, "type": "supergroup", "title": "Family"}
    await member.says("/settings")
    await member.presses("Groups")
    await member.says("", chat=FAMILY, migrate_to_chat_id=-1005)
    await member.presses("Stop: the group added Jan 5, 12:00")
    await mei.says(f"/start {link}")
    await mei.presses("Yes, count my messages")
    for person in (member, mei):
        await person.says("after", chat=moved)
    assert (await member.texts(), await mei.texts()) == ([], ["after"])


async def test_the_link_reads_the_same_from_a_writer_and_a_stranger(world, alice, link):
    await alice.taps(alice.last, "mc:language:zh-Hant")
    for person in (alice, world.person("Eve")):
        await person.says("/start", chat=FAMILY)
    first, *others = said_in(world, FAMILY)
    assert others == [first, first]
