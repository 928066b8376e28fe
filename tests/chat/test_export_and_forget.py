import hashlib

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from world.days import FINE, days

PAGE, RESERVED = 4096, 80


def decrypted(world):
    """Every page of the database and its log, free ones too. Searching the encrypted bytes would prove nothing."""
    path = world.settings["home"] / "diary.db"
    data, log = path.read_bytes(), path.with_name("diary.db-wal").read_bytes()
    key = hashlib.pbkdf2_hmac("sha512", world.settings["key"].encode(), data[:16], 256_000, 32)
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    pages += [log[start + 24 : start + 24 + PAGE] for start in range(32, len(log), PAGE + 24)]
    return b"".join(
        Cipher(algorithms.AES(key), modes.CBC(page[-RESERVED:][:16])).decryptor().update(page[:-RESERVED])
        for page in pages
    )


async def test_an_export_opens_in_a_spreadsheet_with_text_as_text(alice):
    texts = ["=SUM(A1)", "+1", "@home", "'tis", '今天很开心, "really"\nso there', "<script>$x^2$"]
    for text in texts:
        await alice.says(text)
    rows = await alice.exported()
    assert alice.last.document[1].startswith(b"\xef\xbb\xbf")
    assert [row["text"] for row in rows] == ["'=SUM(A1)", "'+1", "'@home", "''tis", *texts[4:]]
    assert rows[4]["time"] == "2026-01-05T12:00:00+00:00"
    assert rows[4]["language"] == "mixed"
    assert int(rows[4]["level"]) == round(float(rows[4]["valence"])) >= 4


async def test_an_export_holds_settings_and_caregivers(alice, bob):
    await alice.says("/export")
    profile = alice.last.document[1].decode()
    assert "setting,zone,Europe/London" in profile
    assert "caregiver,Bob,warnings crisis" in profile


async def test_a_forgotten_entry_is_gone_from_the_file(world, alice):
    await alice.says("an ordinary entry")
    await alice.says("the zebra secret")
    assert b"zebra" not in (world.settings["home"] / "diary.db-wal").read_bytes()
    assert b"zebra" in decrypted(world)
    await alice.says("/forget")
    await alice.presses("My last entry")
    await alice.presses("Yes, delete")
    assert "Telegram keeps its own copy" in alice.last_message
    assert b"zebra" not in decrypted(world)
    assert b"an ordinary entry" in decrypted(world)


async def test_replying_with_forget_takes_that_entry(alice):
    first = await alice.says("first")
    await alice.says("second")
    await alice.says("/forget", reply_to=first.id)
    await alice.presses("Yes, delete")
    await alice.edits(first, "first, edited")
    assert await alice.texts() == ["second"]


async def test_a_forgotten_day_leaves_no_day_and_no_forecast(world, alice):
    await alice.lives(days(FINE, 3))
    assert len(await world.rows("SELECT * FROM forecasts")) == 7
    await alice.says("/forget 2026-01-06")
    await alice.presses("Yes, delete")
    assert [str(day) for (day,) in await world.rows("SELECT day FROM days")] == ["2026-01-05", "2026-01-07"]
    assert await world.rows("SELECT * FROM forecasts") == []


async def test_forgetting_everything_withdraws_consent_and_ends_the_links(world, alice, bob):
    await alice.says("the zebra secret")
    await alice.says("/forget")
    await alice.presses("Everything")
    await alice.presses("Yes, delete")
    assert bob.news() == [
        "Your link with Alice has ended, so you won't get alerts about them any more. Thank you for being there."
    ]
    await world.advance(minutes=10)
    await world.advance(seconds=5)
    assert not any(trace in decrypted(world) for trace in [b"zebra", b"Alice", b"Bob"])
    await alice.says("still here?")
    assert "I haven't kept that" in alice.last_message


@pytest.mark.parametrize("what", ["Everything", "A day"])
async def test_an_old_delete_button_deletes_nothing(world, alice, what):
    await alice.says("morning")
    await alice.says("/forget")
    await alice.presses(what)
    if what == "A day":
        await alice.presses("Jan 5")
    await world.advance(hours=3)
    await alice.says("afternoon")
    await alice.presses("Yes, delete")
    assert world.toasts[-1] == "That button no longer works."
    assert await alice.texts() == ["morning", "afternoon"]


async def test_an_old_button_deletes_no_words(world, alice):
    await alice.says("/settings")
    await alice.presses("Your words")
    await world.advance(days=1)
    await alice.says("written since")
    await alice.presses("Delete my words")
    assert world.toasts[-1] == "That button no longer works."
    assert await alice.texts() == ["written since"]


async def test_a_day_to_forget_can_be_named_in_a_word(world, alice):
    await alice.lives([["old"]])
    await alice.says("new")
    await alice.says("/forget 昨天")
    await alice.presses("Yes, delete")
    assert await alice.texts() == ["new"]
