import asyncio
import os
import shutil
import time
from pathlib import Path

import pytest

from moodcast.bot.cli import main
from moodcast.bot.store.database import Store, connect
from world.days import CRISIS

SCHEMAS = Path(__file__).with_name("schemas")


@pytest.fixture(autouse=True)
def real_time(stopped_world):
    """The commands read the real clock."""
    stopped_world.now = time.time() + 600


@pytest.fixture
def moodcast(stopped_world, monkeypatch, capsys):
    """What the command prints, or its error."""
    monkeypatch.setenv("MOODCAST_KEY", stopped_world.settings["key"])

    def run(*arguments):
        try:
            main(list(arguments))
        except SystemExit as stop:
            return str(stop)
        return capsys.readouterr().out

    return lambda *arguments: asyncio.to_thread(run, *arguments)


async def test_a_backup_of_a_live_bot_gives_back_the_same_diary(world, alice, moodcast):
    await alice.lives([["A good day, 很开心"], ["=SUM(A1) went badly"]])
    await alice.says("/rate 2")
    before = await alice.exported()
    assert "is copied to" in await moodcast("backup", "copy")
    assert not Path("copy").read_bytes().startswith(b"SQLite")
    assert ([path.name for path in Path().glob("copy*")], Path("copy").stat().st_mode & 0o077) == (["copy"], 0)
    await alice.says("after the backup")
    assert "already using" in await moodcast("restore", "copy")

    await world.stop()
    assert "diary-replaced-" in await moodcast("restore", "copy")
    await world.start()
    assert "restored from a backup" in alice.last_message
    assert await alice.exported() == before
    (aside,) = world.settings["home"].glob("diary-replaced-*.db")
    kept = Store(aside, world.settings["key"])
    assert await kept.run(lambda db: db["entries"].count) == 4
    kept.close()


async def test_a_restore_is_told_in_each_writers_language(world, moodcast):
    mei, wing = await world.writer("Mei", "zh-hans"), await world.writer("Wing", "zh-hant")
    await world.caregiver(mei)
    await moodcast("backup", "copy")
    await world.stop()
    await moodcast("restore", "copy")
    await world.start()
    assert mei.heard("从备份恢复了，备份的时间是")
    assert "Bob 不会收到任何关于你的消息" in mei.last_message
    assert "從備份還原了" in wing.last_message


async def test_after_a_restore_caregivers_get_nothing_until_the_writer_confirms_again(world, alice, bob, moodcast):
    invitation = await alice.invites()
    await alice.says(CRISIS)
    await moodcast("backup", "copy")
    await world.stop()
    await moodcast("restore", "copy")
    await world.start()
    assert "Bob gets nothing about you" in alice.last_message
    await alice.says(CRISIS)
    await world.advance(minutes=30)
    assert bob.news() == []
    carol = world.person("Carol")
    await carol.says(f"/start {invitation}")
    assert "Alice" not in carol.last_message

    await alice.presses("Yes, keep them")
    assert "test alert" in bob.last_message
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert "may need you now" in bob.last_message


async def test_after_a_restore_each_group_needs_consent_again(world, alice, moodcast):
    await world.rows("INSERT INTO memberships VALUES (?, -5, 'Family', 0)", alice.id)
    await moodcast("backup", "copy")
    await world.stop()
    await moodcast("restore", "copy")
    await world.start()
    assert await world.rows("SELECT * FROM memberships") == []


async def test_a_button_from_after_the_backup_fits_no_new_entry(world, alice, moodcast):
    await moodcast("backup", "copy")
    await alice.says("lost with the restore")
    ((lost,),) = await world.rows("SELECT id FROM entries")
    await world.stop()
    await moodcast("restore", "copy")
    await world.start()
    await alice.says("a new one")
    await alice.taps(alice.last, f"mc:forget-entry:{lost}")
    assert await alice.texts() == ["a new one"]


async def test_a_bad_backup_or_key_is_named_and_changes_nothing(world, alice, moodcast, monkeypatch):
    await alice.says("kept")
    await moodcast("backup", "copy")
    assert "exists already" in await moodcast("backup", "copy")
    assert "No backup was made" in await moodcast("backup", "no/such/folder")
    assert "There is no diary" in await moodcast("backup", "other", "--local")
    await world.stop()
    home, whole = world.settings["home"], Path("copy").read_bytes()
    before = {path: path.read_bytes() for path in home.glob("*.db*")}
    for contents, cause in [
        (b"", "not a Moodcast backup"),
        (b"some other file" * 400, "no Moodcast database"),
        (whole[: len(whole) // 2], "damaged"),
        (whole[:-3000] + bytes(50) + whole[-2950:], "damaged"),
    ]:
        Path("bad").write_bytes(contents)
        assert cause in await moodcast("restore", "bad")
    assert "There is no file" in await moodcast("restore", "missing")
    assert "leave out --local" in await moodcast("restore", "copy", "--local")
    monkeypatch.setenv("MOODCAST_KEY", "another")
    assert "does not open" in await moodcast("restore", "copy")
    assert {path: path.read_bytes() for path in home.glob("*.db*")} == before


@pytest.mark.parametrize("fixture", sorted(SCHEMAS.glob("*.db")), ids=lambda path: path.stem)
async def test_a_database_of_each_earlier_schema_opens_whole(stopped_world, fixture):
    """Each is a small diary, with a row in every table, as the version with that last migration wrote it."""
    world, key = stopped_world, stopped_world.settings["key"]
    world.settings["home"].mkdir()
    path = shutil.copy(fixture, world.settings["home"] / "diary.db")
    old = connect(path, key)
    tables = {name: list(old[name].rows) for name in old.table_names() if "sqlite_" not in name}
    old.close()
    assert all(tables.values())

    store = Store(path, key)
    for name, rows in tables.items():
        now = await store.run(lambda db, name=name: list(db[name].rows))
        assert [{column: row[column] for column in rows[0]} for row in now] == rows
    store.close()
    alice = world.person("Alice")
    world.telegram.started |= {row["id"] for row in tables["people"]}
    await world.start()
    assert {row["text"] for row in tables["entries"] if row["text"]} == set(filter(None, await alice.texts()))


async def test_a_restore_into_an_empty_folder_says_where_it_went(world, alice, moodcast, monkeypatch, tmp_path):
    await moodcast("backup", "copy")
    monkeypatch.setenv("MOODCAST_HOME", str(tmp_path / "mistyped"))
    said = await moodcast("restore", "copy")
    assert f"Restored to {tmp_path / 'mistyped'}" in said
    assert "No diary was there" in said
    monkeypatch.setenv("MOODCAST_HOME", str(tmp_path / "copy" / "inside a file"))
    assert "Cannot write" in await moodcast("restore", "copy")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
async def test_what_root_restores_belongs_to_the_folders_owner(world, alice, moodcast, monkeypatch, tmp_path):
    await moodcast("backup", "copy")
    (home := tmp_path / "new server").mkdir()
    os.chown(home, 65534, -1)
    monkeypatch.setenv("MOODCAST_HOME", str(home))
    await moodcast("restore", "copy")
    assert {path.stat().st_uid for path in home.iterdir()} == {65534}


async def test_a_webhook_that_was_set_after_the_backup_is_removed(world, alice, moodcast):
    await moodcast("backup", "copy")
    await world.stop()
    world.telegram.webhook = {"url": "https://ours.example"}
    await moodcast("restore", "copy")
    await world.start()
    assert world.telegram.webhook == {}
