"""Settings: config.toml, overridden by MOODCAST_* in the environment."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)

from .errors import UserError

CONFIG = Path("config.toml")  # for the command; a host bot may have a file of that name for itself
PREFIX = "MOODCAST_"
MAX_BYTES = 100_000
COMMAND_PREFIX = r"^([a-z][a-z0-9_]{0,15})?$"
_URL = r"^https?://(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(/\S*)?$"

Region = Literal["CN", "HK", "TW", "SG", "MY", "US", "CA", "GB", "AU", "other"]


def _place(path: Path) -> Path:
    if re.search(r"[\x00-\x1f]", str(path)):  # TOML reads the \b of "D:\backup" as a backspace
        raise ValueError("holds a control character. A Windows path needs single quotes")
    return path.expanduser()


Place = Annotated[Path, AfterValidator(_place)]


def _known_zone(name: str) -> str:
    if name not in available_timezones():
        raise ValueError("not a time zone's name, such as Asia/Shanghai")
    return name


def _proxy_address(address: SecretStr) -> SecretStr:
    if not re.fullmatch(
        r"(https?|socks5h?)://([^\s/?#]+@)?(\[[\da-f:]+\]|[\w.-]+)(:\d+)?/?", address.get_secret_value()
    ):
        raise ValueError(
            "not an address such as http://127.0.0.1:7890 or socks5://user:password@host:1080 (write / as %2F)"
        )
    return address


def _long_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]{16,}", secret.get_secret_value()):
        raise ValueError("needs at least 16 letters, digits or signs, with no spaces")
    return secret


def _listed(value: Any) -> Any:
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    users = [user.removeprefix("@") for user in re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", text).lower())]
    if not all(re.fullmatch(r"\w+", user, re.ASCII) for user in users) or (value and not users):
        raise ValueError("not a list of Telegram's user ids or usernames")
    return users


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)

    @field_validator("*", mode="before")
    @classmethod
    def _not_a_switch(cls, value: Any) -> Any:
        if isinstance(value, bool):
            raise ValueError("no setting is true or false")
        return value


class HelpLine(_Strict):
    name: str = Field(min_length=1, max_length=60)
    contact: str = Field(min_length=1, max_length=60)
    region: Region | None = None


class Settings(_Strict):
    """config.toml says what each one does."""

    token: SecretStr | None = None
    api_url: str = Field("https://api.telegram.org", pattern=_URL)
    proxy: Annotated[SecretStr, AfterValidator(_proxy_address)] | None = None
    webhook_url: str = Field("", pattern=_URL)
    webhook_host: str = "127.0.0.1"
    webhook_connections: int = Field(1, ge=1, le=100)
    home: Place = Field(default_factory=lambda: user_data_path("moodcast") / "data")
    key: SecretStr | None = None
    key_file: Place | None = None
    operator: str = Field("", max_length=200)
    invite_code: str = Field("", pattern=r"^[A-Za-z0-9_-]{8,32}$")
    allowed_users: Annotated[list[str], BeforeValidator(_listed)] = []
    command_prefix: str = Field("", pattern=COMMAND_PREFIX)
    time_zone: Annotated[str, AfterValidator(_known_zone)] | None = None
    help_lines: list[HelpLine] = Field([], max_length=3)
    model: Place | None = None
    device: Literal["auto", "cpu", "cuda"] = "auto"
    threads: int = Field(0, ge=0, le=256)
    scoring_url: str = Field("", pattern=_URL)
    scoring_secret: Annotated[SecretStr, AfterValidator(_long_secret)] | None = None
    forecast_method: Literal["reverting", "polynomial"] = "reverting"
    polynomial_degree: int = Field(10, ge=0, le=16)
    port: int = Field(8765, ge=0, le=65535)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda v: str(v).upper())] = (
        "INFO"
    )

    def database(self, local: bool) -> Path:
        return self.home / ("local.db" if local else "diary.db")

    @property
    def open_to_anyone(self) -> bool:
        return not (self.invite_code or self.allowed_users)


def load_settings(default: Path | None = None, environment: Mapping[str, str] = os.environ) -> Settings:
    """From the file that MOODCAST_CONFIG names, or else `default` if it exists. An empty value counts as unset."""
    overrides = {name[len(PREFIX) :].lower(): value for name, value in environment.items() if name.startswith(PREFIX)}
    overrides = {name: value for name, value in overrides.items() if value != ""}
    path = Path(named) if (named := overrides.pop("config", "")) else default
    written = _read(path) if path and (named or os.access(path, os.F_OK)) else {}
    written = {name: value for name, value in written.items() if value != "" or name not in Settings.model_fields}
    try:
        return Settings.model_validate(written | overrides)
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            name = ".".join(map(str, fault["loc"]))
            where = PREFIX + name.upper() if fault["loc"][0] in overrides else f"{name} in {path}"
            faults.append(f"{where}: {'no such setting' if fault['type'] == 'extra_forbidden' else fault['msg']}")
        raise UserError("\n".join(faults)) from None


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes for a settings file.")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}. Text needs straight quotes, and a Windows path single ones.") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
