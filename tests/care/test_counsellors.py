import re

import pytest

from world.days import CRISIS, FINE, LOW, days


@pytest.fixture
async def counsellor(world):
    counsellor = world.person("Dr Lin")
    await counsellor.says("/care")
    await counsellor.presses("I'm a counsellor")
    await counsellor.presses("Make my link")
    counsellor.token = re.search(r"start=(\S+)", counsellor.heard("start=")[0].text)[1]
    await counsellor.says("London")
    return counsellor


async def client(world, counsellor, name):
    """Someone new, who arrives by the counsellor's link."""
    writer = world.person(name)
    await writer.says(f"/start {counsellor.token}")
    await writer.presses("I agree")
    await writer.says("London")
    await writer.presses("Yes, make them my caregiver")
    await writer.presses("Yes, tell them")
    counsellor.news()
    return writer


async def sets(counsellor, *labels):
    await counsellor.says("/care")
    for label in ["My link and hours", *labels]:
        await counsellor.presses(label)
    counsellor.news()


async def test_two_hundred_clients_are_one_list_with_those_in_need_first(world, counsellor):
    clients = [await client(world, counsellor, f"Client {number:03} " + "x" * 40) for number in range(200)]
    await clients[170].says(CRISIS)
    await world.advance(minutes=5)
    await counsellor.says("/care")
    heading, first, second, *_ = counsellor.last_message.splitlines()
    assert heading == "People you care for (200)"
    assert re.match(r"‼ Client 170 x+: crisis alert on Jan 5", first)
    assert re.match(r"• Client 000 x+: no warning", second)
    await counsellor.presses("More")
    assert "Client 019" in counsellor.last_message


async def test_warnings_come_as_one_digest_when_duty_starts(world, counsellor):
    writers = [await client(world, counsellor, name) for name in ("Ann", "Ben")]
    await sets(counsellor, "Send a daily digest", "Set my hours", "10:00", "17:00")
    for messages in days(FINE, 30) + days(LOW, 8):
        for writer in writers:
            for text in messages:
                await writer.says(text)
        await world.advance_to("09:59")
        assert counsellor.news() == []
        await world.advance_to("10:00")
        counsellor.news()
    (digest,) = counsellor.heard("Your daily digest")
    assert "Ann: averaged" in digest.text
    assert "Ben: averaged" in digest.text
    (copy,) = writers[0].heard("may be having a hard time")
    assert "Ben" not in copy.text
    await counsellor.presses("I'm on it: Ben")
    assert "Dr Lin has seen it" in writers[1].last_message


@pytest.mark.parametrize(
    ("choices", "wait", "off"),
    [
        (["Set my hours", "09:00", "17:00"], {"hours": 1}, False),
        (["Set my hours", "09:00", "17:00"], {"hours": 6}, True),
        (["Set my hours", "09:00", "17:00"], {"hours": 4, "minutes": 57}, True),
        (["Set my hours", "22:00", "06:00"], {"hours": 14}, False),
        (["Take weekends off"], {"days": 5}, True),
    ],
)
async def test_the_writer_is_told_who_is_off_duty(world, counsellor, choices, wait, off):
    ann = await client(world, counsellor, "Ann")
    await sets(counsellor, *choices)
    await world.advance(**wait)
    await ann.says(CRISIS)
    assert ("Off duty, and may not see it soon: Dr Lin" in ann.last_message) == off
    await world.advance(minutes=5)
    assert "Urgent" in counsellor.last_message
    assert counsellor.last.silent == off


async def test_a_replaced_link_stops_working(world, counsellor, alice):
    await sets(counsellor, "Replace my link")
    await alice.says(f"/start {counsellor.token}")
    assert "expired" in alice.last_message
