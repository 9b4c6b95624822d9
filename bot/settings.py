"""The host's settings, from the environment or `.env`."""

import re
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def known_database(url: str) -> str:
    if not url.startswith(("sqlite:///", "postgresql://", "postgres://")):
        raise ValueError("must begin with sqlite:/// or postgresql://")
    if url == "sqlite:///":
        raise ValueError("must name a file, as in sqlite:///backgammon.db")
    return url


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
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"

    @property
    def alias_key(self) -> bytes:
        """For the hashes of erased players. It is the token, as no database or backup has that."""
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

    @field_validator("monitor_host")
    @classmethod
    def _no_port(cls, host: str) -> str:
        if host.count(":") == 1:
            raise ValueError("must be an address alone; the port goes in MONITOR_PORT")
        return host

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
        if len(ids) < count and self.database_url.startswith("sqlite"):
            raise ValueError(
                "SHARD_IDS leaves shards to other processes, so DATABASE_URL must be PostgreSQL"
            )
        return self
