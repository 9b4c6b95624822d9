"""A real PgBouncer in front of the tests' PostgreSQL, on a socket in the same private folder."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from tests.data import missing
from tests.wire.process import until

_PORT = 6432


@asynccontextmanager
async def pgbouncer(server, url, mode):
    """Gives the URL that leads through it."""
    program = (
        shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer") or missing("PgBouncer")
    )
    folder = Path(server.folder)
    (folder / "users").write_text('"club" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={folder}\n[pgbouncer]\nunix_socket_dir = {folder}\n"
        f"listen_port = {_PORT}\nauth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        # So that a client seldom meets the same session twice running.
        "server_round_robin = 1\nmin_pool_size = 3\n"
    )
    process = await asyncio.create_subprocess_exec(
        program, "--quiet", "pgbouncer.ini", cwd=folder, user=server.user
    )
    socket = folder / f".s.PGSQL.{_PORT}"
    try:
        await until(socket.exists)
        yield f"{url}&port={_PORT}"
    finally:
        process.kill()  # Asked to stop, it may wait for its clients.
        await process.wait()
        socket.unlink(missing_ok=True)
