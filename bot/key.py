"""Where the database's passphrase comes from."""

import secrets
from pathlib import Path

from platformdirs import user_config_path

from .errors import UserError
from .settings import Settings


def find_key(settings: Settings, database: Path, local: bool) -> str:
    """The local chat must start with no set-up, so it makes its own. A key is never made for an existing diary."""
    if settings.key:
        return settings.key.get_secret_value()
    path = settings.key_file or (user_config_path("moodcast") / "local.key" if local else None)
    if path is None:
        raise UserError(
            "No key for the database. Set MOODCAST_KEY to a long passphrase, and keep a copy somewhere safe."
        )
    if path.resolve().is_relative_to(settings.home.resolve()):
        raise UserError(f"The key file {path} must be outside the data folder {settings.home}.")
    if not (settings.key_file or path.exists() or database.exists()):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(32) + "\n")
        print(f"Made a key for your diary in {path}. Keep a copy: the diary cannot be opened without it.")
    try:
        key = path.read_text(encoding="utf-8-sig").strip()
    except UnicodeDecodeError:
        raise UserError(f"The key file {path} is not UTF-8 text.") from None
    except OSError as error:
        raise UserError(
            f"No key for {database}: cannot read {path} ({error.strerror}), and MOODCAST_KEY is unset."
        ) from None
    if not key:
        raise UserError(f"The key file {path} is empty.")
    return key
