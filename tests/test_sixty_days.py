"""The main job from end to end: real models, database and handlers, on a moved clock."""

from world.days import FINE, LOW, days


async def test_a_caregiver_gets_one_alert_after_the_mood_falls_and_none_before(any_world):
    alice = await any_world.writer("Alice")
    bob = await any_world.caregiver(alice, "Bob")

    await alice.lives(days(FINE, 48))
    assert bob.news() == []
    await alice.says("Had a lovely breakfast")
    await alice.says("/mood")
    assert alice.last.photo.startswith(b"\x89PNG")
    assert "Today: good" in alice.last_message or "Today: very good" in alice.last_message

    await alice.lives(days(LOW, 12))
    (alert,) = bob.news()
    assert "Alice may be having a hard time" in alert
    assert "below their usual" in alert
    assert not any(text in alert for text in LOW)
    assert len(alice.heard(alert)) == 1

    await alice.says("/forecast")
    assert alice.last.photo.startswith(b"\x89PNG")
    assert "This rests on 60 days" in alice.last_message
    assert "That stretch hasn't passed yet" in alice.last_message
    assert "A forecast isn't fate" in alice.last_message
    assert len(await alice.exported()) == 121
