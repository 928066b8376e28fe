import pytest

from world.days import CRISIS


async def test_nothing_is_kept_before_the_button(world):
    mei = world.person("Mei")
    await mei.says("I had an awful day")
    assert "I haven't kept that message" in mei.last_message
    for command in ["/mood", "/forecast", "/score so sad", "/export", "/care", "/plan", "/privacy", "/help", CRISIS]:
        await mei.says(command)
    stored = await world.everything_stored()
    assert "Mei" not in stored
    assert f"({mei.id}," not in stored
    assert "awful" not in stored


async def test_consent_names_the_operator_and_is_stored_with_its_time_and_version(stopped_world):
    await stopped_world.start(operator="Lin <lin@example.org>")
    mei = stopped_world.person("Mei")
    await mei.says("/start")
    assert "I'm run by Lin <lin@example.org>, who could read stored text" in mei.last_message
    assert "No person is watching" in mei.last_message
    await mei.presses(0)
    assert await stopped_world.rows("SELECT consented_at, consent_version FROM writers") == [(stopped_world.now, 1)]


async def test_one_batch_is_decided_in_order(world):
    mei = world.person("Mei")
    await mei.says("/start")
    mei.sends("before I agreed")
    world.telegram.press(mei.user, *mei.find(lambda number, _: number == 0))
    for text in ["just after", "/pause", "during the pause", "/resume", "back again"]:
        mei.sends(text)
    await world.settle()
    assert await mei.texts() == ["just after", "back again"]


@pytest.mark.parametrize(
    ("code", "greeting"),
    [
        ("zh-hans", "聊着天"),
        ("zh", "聊着天"),
        ("zh-hant", "聊著天"),
        ("zh-TW", "聊著天"),
        ("de", "Hello"),
        (None, "Hello"),
    ],
)
async def test_the_greeting_follows_the_apps_language(world, code, greeting):
    mei = world.person("Mei", code)
    await mei.says("/start")
    assert greeting in mei.last_message


async def test_the_language_can_be_changed_before_agreeing(world):
    mei = world.person("Mei")
    await mei.says("/start")
    await mei.presses("繁體中文")
    await mei.presses("我同意")
    assert "你在哪裡？這樣我才知道你的一天何時結束" in mei.last_message


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("北京", "Asia/Shanghai"),
        ("kuala lumpur", "Asia/Kuala_Lumpur"),
        ("Japan", "Asia/Tokyo"),
        ("Europe/Oslo", "Europe/Oslo"),
    ],
)
async def test_a_typed_place_sets_the_zone_and_is_no_entry(world, typed, zone):
    mei = await world.writer("Mei", city=typed)
    assert await world.rows("SELECT zone FROM people") == [(zone,)]
    assert await mei.texts() == []


async def test_a_typed_time_offers_the_zones_that_fit(world):
    mei = await world.writer("Mei", city="5:32 pm")
    assert [key.text for row in mei.last.buttons for key in row] == ["Kolkata 17:30"]


async def test_the_zone_question_swallows_no_entry(world):
    await world.advance_to("01:00")
    mei = await world.writer("Mei", city="London was lovely today")
    await mei.says("Tokyo")
    assert [(row["text"], row["day"]) for row in await mei.exported()] == [("London was lovely today", "2026-01-06")]


async def test_a_bot_for_invited_people_turns_others_away_but_still_gives_help_lines(stopped_world):
    world = stopped_world
    await world.start(invite_code="family-2026", allowed_users="@Jun")
    eve = world.person("Eve")
    await eve.says("/start wrong-code")
    assert "for invited people" in eve.last_message
    await eve.taps(eve.last, "mc:agree:en:1:")
    await eve.taps(eve.last, "mc:counsel")
    await eve.says(CRISIS)
    assert "988" in eve.last_message
    assert await world.rows("SELECT * FROM people") == []

    mei, jun = world.person("Mei"), world.person("Jun", username="jun")
    for person, command in [(mei, "/start family-2026"), (jun, "/start")]:
        await person.says(command)
        await person.presses("I agree")
    assert len(await world.rows("SELECT * FROM writers")) == 2
    assert (await world.caregiver(mei)).heard("This is a test alert")


async def test_an_unknown_town_can_be_taken_back_and_the_zone_is_asked_again(world):
    mei = await world.writer("Mei", city="Leeds")
    assert "send me the time there" in mei.last_message
    await mei.presses("It wasn't for my diary")
    assert await mei.texts() == []
    await mei.says("/rate 1 yesterday")
    await world.advance(hours=2)
    await mei.says("/mood")
    await mei.says("Shanghai")
    assert [row["day"] for row in await mei.exported()] == ["2026-01-04"]
