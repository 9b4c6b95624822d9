"""The host's settings, from the environment or `.env`."""

import re
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_LONGEST_ADDRESS = 200


def unquoted(text: str) -> str:
    quoted = re.fullmatch(r"""(["'])(.*)\1""", text)
    return quoted[2] if quoted else text


def known_database(url: str) -> str:
    if not url.startswith(("sqlite:///", "postgresql://", "postgres://")):
        raise ValueError("must begin with sqlite:/// or postgresql://")
    if url == "sqlite:///":
        raise ValueError("must name a file, as in sqlite:///backgammon.db")
    return url


def web_address(text: str) -> str:
    """Write the address as a browser would write it, with no slash at the end."""
    try:
        url = HttpUrl(text)
    except ValueError:
        raise ValueError("must be a whole address, such as https://example.org") from None
    address = str(url).rstrip("/")
    if url.username or url.password or url.query is not None or url.fragment is not None:
        raise ValueError("must have no user name, ? or #")
    if "." not in (url.host or "").strip("."):
        raise ValueError(
            "must have a dot in its host, or Discord refuses its links; for localhost use 127.0.0.1"
        )
    if not re.fullmatch(r"(/[\w.~-]+)*/*", url.path or ""):
        raise ValueError("may have only letters, digits and - . _ ~ between its slashes")
    if len(address) > _LONGEST_ADDRESS:
        raise ValueError(f"must be at most {_LONGEST_ADDRESS} characters, to fit in a button")
    return address


class Settings(BaseSettings):
    """`.env.example` explains each one."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        # An error would otherwise quote its input, token and all.
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: Annotated[str, AfterValidator(known_database)] = Field(
        default="sqlite:///backgammon.db", repr=False
    )
    shard_count: int | None = Field(default=None, ge=1, le=9999)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    analysis_workers: int = Field(default=1, ge=0, le=64)
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"
    web_port: int | None = Field(default=None, ge=1, le=65535)
    web_host: str = "127.0.0.1"
    public_url: Annotated[str, AfterValidator(web_address)] | None = None
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, object]) -> dict[str, object]:
        """Take off the quotes of `.env`, which Docker's `--env-file` passes on."""
        return {
            name: unquoted(value) if isinstance(value, str) else value
            for name, value in given.items()
            if value not in ('""', "''")
        }

    @property
    def alias_key(self) -> bytes:
        """Give the key of erased players' hashes: the token, as no database or backup has that."""
        return self.discord_token.get_secret_value().strip().encode() if self.discord_token else b""

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        found: list[int] = []
        for part in ids.strip("[] ").replace(",", " ").split():
            span = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
            if not span or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("must list shards by number, such as 0,1 or 4-7")
            found += range(int(span[1]), int(span[2] or span[1]) + 1)
        return found

    @field_validator("monitor_host", "web_host")
    @classmethod
    def _no_port(cls, host: str, field: ValidationInfo) -> str:
        if host.count(":") == 1:
            port = str(field.field_name).upper().replace("HOST", "PORT")
            raise ValueError(f"must be an address alone; the port goes in {port}")
        return host

    @model_validator(mode="after")
    def _web_fits(self) -> Self:
        if self.web_port and self.web_port == self.monitor_port:
            raise ValueError("WEB_PORT and MONITOR_PORT must differ")
        if self.web_port and not self.public_url:
            self.public_url = web_address(f"http://127.0.0.1:{self.web_port}")
        return self

    @property
    def site(self) -> str | None:
        """What links begin with, if this process serves pages or may leave that to another."""
        return self.public_url if self.web_port or self.shard_ids else None

    @property
    def shares_database(self) -> bool:
        """Whether some shards are left to other processes."""
        return self.shard_ids is not None and len(self.shard_ids) != self.shard_count

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        count, ids = self.shard_count, self.shard_ids
        if ids is None:
            return self
        if count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards of all processes")
        if not ids or len(set(ids)) < len(ids):
            raise ValueError("SHARD_IDS must name at least one shard, and none twice")
        if not all(0 <= shard < count for shard in ids):
            raise ValueError("SHARD_IDS count from 0, so each must be less than SHARD_COUNT")
        if self.shares_database and self.database_url.startswith("sqlite"):
            raise ValueError(
                "SHARD_IDS leaves shards to other processes, so DATABASE_URL must be PostgreSQL"
            )
        return self
