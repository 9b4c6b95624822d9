"""A PostgreSQL server of the tests' own, started when a test first needs it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from tests.data import missing


class Server:
    """It listens only on a socket in its private folder, so runs in parallel share no port."""

    def __init__(self, programs, folder):
        self.programs, self.folder = programs, folder
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)

    def run(self, program, *arguments):
        done = subprocess.run(
            [self.programs / program, *arguments],
            user=self.user,
            cwd=self.folder,
            env={"PGDATA": "data", "PGHOST": self.folder, "PGUSER": "club", "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    @contextmanager
    def database(self):
        name = f"test{next(self._numbers)}"
        self.run("createdb", name)
        yield f"postgresql://club@/{name}?host={self.folder}"
        self.run("dropdb", "--force", name)


def programs():
    # Debian keeps the server's programs off the path.
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(debian, default=None)
    if not initdb or os.name != "posix" or not find_spec("asyncpg"):
        missing("PostgreSQL")
    return Path(initdb).resolve().parent


@contextmanager
def running_server():
    # Not pytest's folder: only its owner may enter that, and a socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        server = Server(programs(), folder)
        server.run("initdb", "--username=club", "--auth=trust", "--encoding=UTF8", "--no-sync")
        options = f"-k {folder} -c listen_addresses= -c fsync=off -c shared_buffers=16MB"
        server.run("pg_ctl", "start", "--wait", "--log=log", "-o", options)
        try:
            yield server
        finally:
            server.run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture(scope="session")
def postgres_server():
    with running_server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """A new, empty database."""
    with postgres_server.database() as url:
        yield url
