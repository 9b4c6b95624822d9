"""PostgreSQL URLs as hosted providers hand them out, against a server with TLS and a password."""

import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.core.database.refusals import StorageError
from tests.data import missing
from tests.hosting import execute, migrated
from tests.postgres import running_server
from tests.web.club import free_port

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=club "
    "-addext subjectAltName=IP:127.0.0.1 -keyout data/server.key -out data/server.crt"
)


@pytest.fixture(scope="module")
def provider():
    """The URL without options, and the server's certificate, which is its own authority."""
    openssl, port = shutil.which("openssl") or missing("OpenSSL"), free_port()
    with running_server() as server:
        data = Path(server.folder, "data")
        server.run("psql", "postgres", "-c", "ALTER ROLE club PASSWORD 'hunter2'")
        making = [openssl, *CERTIFICATE.split()]
        subprocess.run(making, cwd=server.folder, user=server.user, check=True)
        (data / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
        options = f"-k {server.folder} -h 127.0.0.1 -p {port} -c ssl=on -c fsync=off"
        server.run("pg_ctl", "restart", "--wait", "--mode=immediate", "--log=log", "-o", options)
        yield f"postgres://club:hunter2@127.0.0.1:{port}/postgres", data / "server.crt"


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require&channel_binding=require",
        "channel_binding=require&connect_timeout=10",
        "sslmode=verify-full",
        "sslmode=verify-full&sslrootcert=system",
        "sslrootcert=system",
    ],
)
async def test_a_demand_to_know_the_server_is_met_by_its_certificate(
    provider, monkeypatch, options
):
    url, authority = f"{provider[0]}?{options}", str(provider[1])
    with pytest.raises(StorageError, match=r"not trusted .* sslrootcert=FILE"):
        await migrated(url)
    assert await execute(f"{url}&sslrootcert={authority}", ENCRYPTED) == [(True,)]
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert await execute(url, ENCRYPTED) == [(True,)]
    with pytest.raises(StorageError, match=r"not trusted .*mismatch"):
        await migrated(url.replace("127.0.0.1", "localhost"))


@pytest.mark.parametrize(
    ("options", "encrypted"),
    [
        ("sslmode=require&connect_timeout=0&channel_binding=prefer", True),
        ("sslmode=disable&channel_binding=disable&gssencmode=disable", False),
        ("ssl=true&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&sslsni=1", True),
        ("ssl=false", False),
        (
            "sslmode=require&pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x",
            True,
        ),
        ("options=-c%20search_path%3Dpublic&target_session_attrs=read-write", True),
    ],
)
async def test_the_usual_options_are_taken(provider, options, encrypted):
    assert await execute(f"{provider[0]}?{options}", ENCRYPTED) == [(encrypted,)]


@pytest.mark.parametrize(
    "option",
    [
        "channel_binding=require&sslmode=disable",
        "channel_binding=required",
        "sslrootcert=system&sslmode=disable",
        "ssl=true&sslmode=prefer",
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "sslcrldir=revoked",
        "connect_timeout=soon",
        "schema=other",
        "conect_timeout=1",
    ],
)
async def test_what_cannot_be_obeyed_is_refused_by_name(provider, option):
    with pytest.raises(StorageError, match=option.partition("=")[0]) as raised:
        await migrated(f"{provider[0]}?{option}")
    assert "hunter2" not in str(raised.value)


async def test_a_silent_server_is_given_up_after_connect_timeout():
    lines = []
    async with await asyncio.start_server(lambda _, one: lines.append(one), "127.0.0.1") as silent:
        port = silent.sockets[0].getsockname()[1]
        with pytest.raises(StorageError, match="did not answer in time"):
            async with asyncio.timeout(30):
                await migrated(f"postgresql://club@127.0.0.1:{port}/club?connect_timeout=1")
        lines[0].close()
