import re
from datetime import timedelta

import emoji
import pytest
from telegram.error import NetworkError

from moodcast.bot.local.standin import Refused
from moodcast.inference.crisis import Crisis, check_crisis
from world.days import CRISIS

VAGUE = "everyone would be better off without me"


async def test_the_reply_has_help_lines_and_three_buttons_and_no_score_or_emoji(alice, bob):
    entry = await alice.says(CRISIS)
    (reply,) = alice.news()
    assert "Samaritans: 116 123" in reply
    assert "Call 999" in reply
    assert "I'll tell Bob in 5 minutes" in reply
    assert not re.search(r"level|low|out of 5", reply.replace("below", ""))
    assert not emoji.emoji_count(reply)
    assert entry.reaction == ""
    labels = [key.text for (key,) in alice.last.buttons]
    assert labels == ["Reach a caregiver now", "Tell nobody this time", "That was misread"]
    await alice.says("/score")
    assert "116 123" in alice.last_message


@pytest.mark.parametrize(
    ("city", "line", "emergency"),
    [
        ("Shanghai", "12356", "120"),
        ("Hong Kong", "18111", "999"),
        ("Taipei", "1925", "119"),
        ("Singapore", "1767", "995"),
    ]
    + [("Kuala Lumpur", "03-7627 2929", "999"), ("Toronto", "988", "911"), ("Sydney", "13 11 14", "000")]
    + [("Oslo", "findahelpline.com", "the local emergency number")],
)
async def test_the_lines_follow_the_zones_name(world, city, line, emergency):
    mei = await world.writer("Mei", city=city)
    await mei.says(CRISIS)
    assert line in mei.last_message
    assert f"Call {emergency}." in mei.last_message


async def test_an_operators_own_line_comes_first_in_its_region(stopped_world):
    campus = [
        {"name": "Campus <24h>", "contact": "555 0100", "region": "GB"},
        {"name": "Far", "contact": "1", "region": "HK"},
    ]
    await stopped_world.start(help_lines=campus)
    alice = await stopped_world.writer()
    await alice.says("/plan")
    assert "Someone to talk to\nCampus <24h>: 555 0100\nSamaritans" in alice.last_message


async def test_someone_with_an_english_app_who_writes_chinese_is_answered_in_chinese(world, alice):
    await alice.says("我真的不想活了")
    assert "你不必一个人扛着" in alice.last_message
    stranger = world.person("Mei")
    await stranger.says("我想自殺")
    assert "香港：18111" in stranger.last_message


async def test_a_pause_and_score_still_get_the_lines_and_nothing_is_stored(world, alice, bob):
    await alice.says(f"/score {CRISIS}")
    await alice.says("/pause")
    await alice.says(CRISIS)
    await world.advance(hours=1)
    assert len(alice.heard("I haven't told anyone")) == 2
    assert await world.rows("SELECT * FROM entries") == await world.rows("SELECT * FROM episodes") == []
    assert bob.news() == []
    await alice.presses("Reach a caregiver now")
    assert "They asked me to reach you" in bob.last_message


async def test_the_wait_survives_a_restart_and_the_alert_wakes_the_caregiver(world):
    mei = await world.writer("Mei", city="Singapore")
    bob = await world.caregiver(mei)
    await world.advance_to("02:00")
    await mei.says(CRISIS)
    await world.restart(after=timedelta(minutes=4))
    assert bob.news() == []
    await world.restart(after=timedelta(minutes=1))
    (alert,) = bob.news()
    assert "(Jan 6, 10:00, Singapore time)" in alert
    assert "call 995 where they are" in alert
    assert "If they don't answer" in alert
    assert CRISIS not in alert
    assert not bob.last.silent
    assert alert in mei.last_message


@pytest.mark.parametrize("way", ["Tell nobody this time", "That was misread", "/pause"])
async def test_the_writer_can_stop_it(world, alice, bob, way):
    await alice.says(CRISIS)
    await world.advance(minutes=4)
    await (alice.says(way) if way.startswith("/") else alice.presses(way))
    await world.advance(minutes=30)
    assert bob.news() == []


async def test_misread_after_the_alert_tells_the_caregiver_and_frees_the_score(world, alice, bob):
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    await alice.presses("That was misread")
    assert "I misread their message" in bob.last_message
    await alice.says("/score")
    assert "of 5" in alice.last_message
    await alice.says(CRISIS)
    assert "in 5 minutes" in alice.last_message


async def test_ten_messages_in_a_row_are_one_episode(world, alice, bob):
    for _ in range(10):
        await alice.says(CRISIS)
        await world.advance(minutes=1)
    assert len(alice.heard("116 123")) == 10
    assert len(alice.heard("I'm really sorry")) == 1
    assert len(bob.news()) == 1
    assert alice.heard("I'll tell Bob in 3 minutes")
    assert "I've sent word to Bob" in alice.last_message


async def test_telling_nobody_holds_for_this_episode_and_not_the_next(world, alice, bob):
    await alice.says(CRISIS)
    await alice.presses("Tell nobody")
    await alice.says(CRISIS)
    await world.advance(hours=2)
    assert bob.news() == []
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert len(bob.news()) == 1


async def test_an_unsure_flag_offers_help_and_only_a_confident_one_counts_down(world, alice, bob):
    assert check_crisis(VAGUE) == Crisis.POSSIBLE
    await alice.says(VAGUE)
    await world.advance(minutes=20)
    assert "116 123" in alice.last_message
    assert bob.news() == []
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert len(bob.news()) == 1


async def test_an_unanswered_alert_is_repeated_once_and_then_the_writer_is_told(world, alice, bob):
    await alice.says(CRISIS)
    for _ in range(12):
        await world.advance(minutes=5)
    first, second = bob.news()
    assert "may need you now" in first
    assert "nobody has answered" in second
    (told,) = alice.heard("Nobody has answered me yet")
    assert "116 123" in told.text


async def test_on_it_ends_the_repeats(world, alice, bob):
    await alice.says(CRISIS)
    await alice.presses("Reach a caregiver now")
    await alice.presses("Reach a caregiver now")
    await bob.presses("I'm on it")
    for _ in range(6):
        await world.advance(minutes=5)
    assert len(bob.heard("Urgent")) == 1
    assert "Bob has seen it" in alice.last_message


async def test_a_caregiver_not_chosen_for_crisis_alerts_is_told_only_when_asked_by_name(world, alice):
    bob = await world.caregiver(alice, crisis=False)
    await alice.says(CRISIS)
    await world.advance(minutes=10)
    await alice.presses("Reach a caregiver now")
    assert bob.news() == []
    await alice.presses("Tell Bob now")
    assert "Urgent" in bob.last_message


@pytest.mark.parametrize(("hours", "alerts"), [(23, 1), (25, 0)])
async def test_a_message_delayed_by_up_to_a_day_still_alerts_with_its_time(world, alice, bob, hours, alerts):
    await world.stop()
    alice.sends(CRISIS)
    world.now += hours * 3600
    await world.start()
    assert "116 123" in alice.last_message
    assert bob.news() == []
    await world.advance(minutes=5)
    assert len(bob.heard("Jan 5, 12:00")) == alerts


async def test_an_edit_into_a_crisis_counts_and_a_mended_typo_does_not(world, alice, bob):
    entry = await alice.says("I want to")
    await alice.edits(entry, CRISIS)
    await alice.presses("Tell nobody")
    await world.advance(hours=5)
    await alice.edits(entry, CRISIS + ".")
    assert len(alice.heard("116 123")) == 1


@pytest.mark.parametrize(
    "fault", [Refused(429, "Too Many Requests", retry_after=30), Refused(502, "Bad Gateway"), NetworkError("dropped")]
)
async def test_an_alert_is_retried_through_faults_and_a_restart_and_arrives_once(world, alice, bob, fault):
    cara = await world.caregiver(alice, "Cara")
    world.telegram.faults[bob.id] = fault
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert len(cara.news()) == 1
    await world.advance(minutes=1)
    await world.stop()
    world.telegram.faults.clear()
    await world.restart(after=timedelta(minutes=1))
    await world.advance(minutes=1)
    assert len(bob.news()) == 1


async def test_the_five_minutes_run_from_when_the_reply_arrived(world, alice, bob):
    world.telegram.faults[alice.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    await world.advance(minutes=6)
    world.telegram.faults.clear()
    await world.advance(minutes=1)
    assert "in 5 minutes" in alice.last_message
    await world.advance(minutes=4)
    assert bob.news() == []
    await world.advance(minutes=1)
    assert len(bob.news()) == 1


async def test_if_the_caregiver_has_blocked_the_bot_the_writer_gets_the_lines_again(world, alice, bob):
    world.telegram.faults[bob.id] = Refused(403, "Forbidden: bot was blocked by the user")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert "couldn't get a message through to Bob" in alice.last_message
    assert "116 123" in alice.last_message
