import tomllib
from pathlib import Path

import pytest

from moodcast.bot.errors import UserError
from moodcast.bot.key import find_key
from moodcast.bot.settings import Settings, load_settings
from moodcast.bot.store.database import Store

CONFIG = Path(__file__).parent.parent / "config.toml"


def test_config_toml_holds_every_setting_at_its_default():
    assert set(tomllib.loads(CONFIG.read_text())) == set(Settings.model_fields)
    assert load_settings(CONFIG, {}) == Settings()


def test_the_environment_overrides_a_file_as_notepad_saves_it(tmp_path):
    path = tmp_path / "config.toml"
    path.write_bytes('\ufeffoperator = "林老师"\r\nport = 1\r\nallowed_users = [12, "@Jun"]\r\n'.encode())
    settings = load_settings(path, {"MOODCAST_PORT": "2", "MOODCAST_TOKEN": ""})
    assert (settings.operator, settings.port, settings.allowed_users, settings.token) == (
        "林老师",
        2,
        ["12", "jun"],
        None,
    )


@pytest.mark.parametrize(
    ("contents", "environment", "named"),
    [
        (b"prot = 1", {}, "prot in .*: no such setting"),
        (b'tokn = ""', {}, "tokn in .*: no such setting"),
        (b"port = 99999", {}, "port in "),
        (b"port = true", {}, "port in .*true or false"),
        (rb'home = "D:\backup\notes"', {}, "home in .*single quotes"),
        (b'allowed_users = [""]', {}, "allowed_users in .*user ids"),
        (b'allowed_users = "t.me/jun"', {}, "allowed_users in .*user ids"),
        (b'time_zone = "Beijing"', {}, "time_zone in .*Asia/Shanghai"),
        (b"", {"MOODCAST_DEVICE": "gpu"}, "MOODCAST_DEVICE"),
        (b"", {"MOODCAST_TOKN": "123:secret"}, "^MOODCAST_TOKN: no such setting$"),
        (b"", {"MOODCAST_CONFIG": "missing.toml"}, "missing.toml"),
        ("operator = “Lin”".encode(), {}, "line 1.*straight quotes"),
        ("port = 1".encode("utf-16"), {}, "not UTF-8"),
    ],
)
def test_a_wrong_or_unknown_setting_is_named(tmp_path, contents, environment, named):
    (tmp_path / "config.toml").write_bytes(contents)
    with pytest.raises(UserError, match=named):
        load_settings(tmp_path / "config.toml", environment)


@pytest.mark.parametrize("users", ["12,@Jun", "12，@Jun", "１２、jun", "12; jun"])
def test_a_list_of_users_may_be_typed_on_a_chinese_keyboard(users):
    assert load_settings(None, {"MOODCAST_ALLOWED_USERS": users}).allowed_users == ["12", "jun"]


def test_a_wrong_key_changes_nothing(tmp_path):
    path = tmp_path / "diary.db"
    Store(path, "it's right").close()
    before = path.read_bytes()
    with pytest.raises(UserError, match="does not open"):
        Store(path, "wrong")
    assert path.read_bytes() == before
    assert not before.startswith(b"SQLite")
    Store(path, "it's right").close()


async def test_a_database_in_use_or_from_a_newer_version_is_refused(tmp_path):
    path = tmp_path / "diary.db"
    store = Store(path, "key")
    with pytest.raises(UserError, match="already using"):
        Store(path, "key")
    await store.run(
        lambda db: db["_sqlite_migrations"].insert({"migration_set": "moodcast", "name": "from_the_future"})
    )
    store.close()
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer Moodcast"):
        Store(path, "key")
    assert path.read_bytes() == before


def test_a_key_is_made_only_for_a_new_local_diary(tmp_path, monkeypatch):
    monkeypatch.setattr("moodcast.bot.key.user_config_path", lambda _: tmp_path / "config")
    settings, database = Settings(home=tmp_path / "home"), tmp_path / "local.db"
    with pytest.raises(UserError, match="MOODCAST_KEY"):
        find_key(settings, database, local=False)
    key = find_key(settings, database, local=True)
    database.touch()
    assert find_key(settings, database, local=True) == key
    (made,) = (tmp_path / "config").iterdir()
    assert made.stat().st_mode & 0o077 == 0
    made.unlink()
    with pytest.raises(UserError, match="No key for"):
        find_key(settings, database, local=True)
    assert not made.exists()


def test_a_key_file_inside_the_data_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="outside the data folder"):
        find_key(Settings(home=tmp_path, key_file=tmp_path / "key"), tmp_path / "diary.db", local=False)
