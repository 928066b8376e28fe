from world.days import CRISIS


async def test_a_plan_is_written_step_by_step_and_is_no_entry(alice):
    await alice.says("/plan")
    await alice.presses("Write my plan")
    assert alice.last.wants_reply
    await alice.replies("not sleeping")
    await alice.replies("<walk> & music")
    for _ in range(3):
        await alice.says("/skip")
    assert alice.last_message.startswith("6/6")
    await alice.replies("give the pills to Bob")
    assert "My warning signs: not sleeping" in alice.last_message
    assert "Things I can do alone: <walk> & music" in alice.last_message
    assert "116 123" in alice.last_message
    assert await alice.texts() == []

    await alice.presses("Change a step")
    await alice.presses("My warning signs")
    await alice.says("/clear")
    assert "not sleeping" not in alice.last_message
    await alice.says(CRISIS)
    assert alice.last_message.index("give the pills to Bob") < alice.last_message.index("116 123")


async def test_a_text_that_is_no_reply_is_an_entry_until_they_move_it(world):
    mei = await world.writer("Mei", keeps_text=False)
    await mei.says("/plan")
    await mei.presses("Write my plan")
    await mei.says("skipping meals")
    assert len(await world.rows("SELECT * FROM entries")) == 1
    await mei.presses("Yes, move it")
    assert mei.last_message.startswith("2/6")
    assert await world.rows("SELECT text FROM plans") == [("skipping meals",)]
    assert await world.rows("SELECT * FROM entries") == []


async def test_naming_a_warning_sign_starts_no_countdown(world, alice, bob):
    await alice.says("/plan")
    await alice.presses("Write my plan")
    await alice.replies(CRISIS)
    await world.advance(minutes=30)
    assert alice.heard("Someone to talk to")
    assert bob.news() == []


async def test_the_longest_plan_and_the_most_caregivers_fit_one_crisis_reply(stopped_world):
    world = stopped_world
    await world.start(help_lines=[{"name": "n" * 60, "contact": "c" * 60}] * 3)
    alice = await world.writer()
    await alice.says("/plan")
    await alice.presses("Write my plan")
    await alice.replies("😀" * 151)
    assert alice.heard("shorten it to 300")
    for _ in range(6):
        await alice.replies("😀" * 150)
    for _ in range(8):
        await world.caregiver(alice, "😀" * 64)
    await alice.says(CRISIS)
    assert "in 5 minutes" in alice.last_message
