"""A real nginx on loopback, in front of the bot."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager

from tests.data import missing
from tests.wire.process import until

SOCKETS = """
proxy_http_version 1.1;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection upgrade;
"""
_FOLDERS = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


def listening(port):
    with socket.socket() as trial:
        return trial.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def nginx(folder, port, location, *, tls=False):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or missing("nginx")
    listen = f"listen 127.0.0.1:{port};"
    if tls:
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert"
        making = await asyncio.create_subprocess_exec("openssl", *request.split(), cwd=folder)
        assert await making.wait() == 0
        listen = f"listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;"
    temporary = "".join(f"{name}_temp_path {name};" for name in _FOLDERS)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log access.log; {temporary} server {{ {listen} {location} }} }}"
    )
    process = await asyncio.create_subprocess_exec(
        program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"
    )
    try:
        await until(lambda: listening(port))
        yield
    finally:
        process.terminate()
        await process.wait()
