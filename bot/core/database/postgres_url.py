"""A PostgreSQL URL as libpq and hosted providers write it, put into asyncpg's terms."""

import logging
import os
import ssl
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bot.core.database.refusals import StorageError

log = logging.getLogger(__name__)

_CONNECT_TIMEOUT = "60"
# asyncpg reads most of libpq's options, and sends any other to the server as a setting.
_TUNING = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "load_balance_hosts", "fallback_application_name"),
    *("sslcompression", "sslsni", "gssdelegation"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),  # For Prisma, and from Supabase.
)
_ONLY_AS = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "schema": ("public",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}
"""Options that asyncpg lacks, with the values that ask nothing of it."""
_SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "prefer"}


def connect_arguments(url: sa.URL) -> dict[str, Any]:
    """What `asyncpg.connect` needs. A demand that it cannot meet is refused."""
    options = {name: all_[-1] for name, all_ in url.normalized_query.items() if name not in _TUNING}
    for name, harmless in _ONLY_AS.items():
        if name in options and options.pop(name) not in harmless:
            raise StorageError(f"The bot's PostgreSQL driver cannot obey the URL's {name}.")
    timeout = options.pop("connect_timeout", _CONNECT_TIMEOUT)
    if not timeout.removeprefix("-").isdecimal():
        raise StorageError("The database URL's connect_timeout must be a whole number of seconds.")
    _settle_tls(options)
    dsn = url.set(drivername="postgresql", query=options).render_as_string(hide_password=False)
    return {"dsn": dsn, "timeout": max(int(timeout), 0) or None}


def _settle_tls(options: dict[str, str]) -> None:
    for name in ("ssl", "requiressl"):
        if switch := options.pop(name, None):
            mode = _SSL_SWITCH.get(switch, switch)
            if options.setdefault("sslmode", mode) in ("disable", "allow", "prefer") and (
                mode != options["sslmode"]
            ):
                raise StorageError(f"The database URL's {name} contradicts its sslmode.")

    binding = options.pop("channel_binding", os.environ.get("PGCHANNELBINDING", "prefer"))
    if binding not in ("disable", "prefer", "require"):
        raise StorageError("The database URL's channel_binding must be disable, prefer or require.")
    root = options.get("sslrootcert", os.environ.get("PGSSLROOTCERT"))
    if binding == "require" or root == "system":
        demand = "channel_binding=require" if binding == "require" else "sslrootcert=system"
        if options.get("sslmode") == "disable":
            raise StorageError(f"The database URL's {demand} contradicts its sslmode.")
        # Binding proves that nobody is in between. asyncpg can prove that only by the certificate.
        log.info("For %s, the database's certificate and host name are verified.", demand)
        options["sslmode"] = "verify-full"

    named = root or "service" in options or _has_own_root()
    if root == "system" or (options.get("sslmode") == "verify-full" and not named):
        import certifi  # Windows and macOS keep their authorities in no file.

        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()


def _has_own_root() -> bool:
    try:
        return (Path.home() / ".postgresql" / "root.crt").exists()
    except (RuntimeError, OSError):  # A service's user may have no home.
        return False
