"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, by WebDriver on loopback."""

import asyncio
import json
import os
import shutil
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import aiohttp

from tests.data import missing
from tests.web.club import free_port
from tests.web.proxy import listening
from tests.wire.process import until

# Under WebDriver, Firefox itself turns off its updates and much else that calls home.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "telemetry.fog.test.localhost_port": -1,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_BLOCK_ALL_COOKIES = 2


class Window:
    """What both can do, given `go`, `_evaluate` and `_perform`."""

    async def value(self, expression):
        return json.loads(await self._evaluate(f"JSON.stringify(({expression}) ?? null)"))

    async def until(self, expression):
        for _ in range(600):
            if found := await self.value(expression):
                return found
            await asyncio.sleep(0.1)
        raise AssertionError(f"Never {expression}: {await self.value('document.body.innerText')}")

    async def sees(self, text):
        await self.until(f"document.body?.innerText.includes({json.dumps(text)})")

    async def press(self, name):
        live = "[...document.querySelectorAll('button:not([aria-disabled])')]"
        await self._stroke(f"{live}.find(one => one.innerText === {json.dumps(name)})")

    async def touch(self, *selectors):
        """Clicks one element, or drags from one to another."""
        await self._stroke(*(f"document.querySelector({json.dumps(one)})" for one in selectors))

    async def _stroke(self, *elements):
        moves = []
        for element in elements:
            box = await self.until(f"{element}?.getBoundingClientRect()")
            x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
            moves.append({"type": "pointerMove", "x": x, "y": y})
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        actions = [moves[0], down, *moves[1:], up]
        await self._perform([{"type": "pointer", "id": "mouse", "actions": actions}])


class _Firefox(Window):
    """By WebDriver BiDi, which needs no geckodriver."""

    def __init__(self, line):
        self._line, self.context = line, None

    async def call(self, method, **params):
        await self._line.send_json({"id": 1, "method": method, "params": params})
        answer = await self._line.receive_json(timeout=90)
        assert answer["type"] == "success", answer
        return answer["result"]

    async def go(self, url):
        await self.call("browsingContext.navigate", context=self.context, url=url, wait="none")

    async def _evaluate(self, expression):
        where = {"target": {"context": self.context}, "awaitPromise": False}
        answer = await self.call("script.evaluate", expression=expression, **where)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    async def _perform(self, actions):
        await self.call("input.performActions", context=self.context, actions=actions)


class _WebKit(Window):
    def __init__(self, session, url):
        self._session, self.url = session, url

    async def call(self, path, **body):
        async with self._session.post(self.url + path, json=body) as response:
            assert response.ok, await response.text()
            return (await response.json())["value"]

    async def go(self, url):
        await self.call("/url", url=url)

    async def _evaluate(self, expression):
        return await self.call("/execute/sync", script=f"return {expression}", args=[])

    async def _perform(self, actions):
        await self.call("/actions", actions=actions)


@asynccontextmanager
async def _running(folder, program, *arguments, stdout=None, **environment):
    """In a home of its own, with no proxy or desktop of ours. All its children end with it."""
    process = await asyncio.create_subprocess_exec(
        shutil.which(program) or missing(program),
        *arguments,
        env={"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"} | environment,
        stdout=stdout,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


@asynccontextmanager
async def firefox(folder, *, cookies=True):
    port = free_port()
    chosen = _QUIET_FIREFOX | (
        {} if cookies else {"network.cookie.cookieBehavior": _BLOCK_ALL_COOKIES}
    )
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items())
    (folder / "user.js").write_text("".join(lines))
    options = "--headless", "--no-remote", "--profile", folder, f"--remote-debugging-port={port}"
    quiet = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    async with (
        _running(folder, "firefox-esr", *options, "about:blank", **quiet),
        aiohttp.ClientSession() as session,
    ):
        await until(lambda: (folder / "WebDriverBiDiServer.json").exists())
        window = _Firefox(await session.ws_connect(f"ws://127.0.0.1:{port}/session"))
        await window.call("session.new", capabilities={})
        window.context = (await window.call("browsingContext.create", type="tab"))["context"]
        yield window


@asynccontextmanager
async def webkit(folder):
    """Its MiniBrowser, which has no updates or telemetry, on a screen of its own."""
    port = free_port()
    async with AsyncExitStack() as stack:
        options = "-displayfd", "1", "-nolisten", "tcp"
        screen = await stack.enter_async_context(
            _running(folder, "Xvfb", *options, stdout=asyncio.subprocess.PIPE)
        )
        desktop = {
            "DISPLAY": f":{int(await screen.stdout.readline())}",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        await stack.enter_async_context(
            _running(folder, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", **desktop)
        )
        await until(lambda: listening(port))
        session = await stack.enter_async_context(aiohttp.ClientSession())
        window = _WebKit(session, f"http://127.0.0.1:{port}/session")
        window.url += "/" + (await window.call("", capabilities={}))["sessionId"]
        yield window
