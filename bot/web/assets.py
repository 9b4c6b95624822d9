"""The pages' scripts and styles. They are small, so they are compressed once and kept in memory."""

import gzip
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from bot.render.themes import LOOKS, Colour

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def folders(name: str) -> list[Path]:
    """Find the site's own folder of that name, and each feature's. They are served as one."""
    web = Path(__file__).parent
    return [web / name, *sorted(web.parent.glob(f"*/pages/{name}"))]


class Assets:
    def __init__(self) -> None:
        files = {
            file.name: file.read_bytes()
            for folder in folders("static")
            for file in sorted(folder.iterdir())
            if file.suffix in _TYPES
        }
        files["themes.css"] = _themes().encode()
        self._files = {name: (body, gzip.compress(body)) for name, body in files.items()}
        self.release = sha256(b"".join(files.values())).hexdigest()[:12]
        """Is in each file's address, so that a browser may keep the file for ever."""
        board = Path(__file__).parents[1] / "play" / "pages" / "static"
        self.modules = ["dom.js", *sorted(file.name for file in board.glob("*.js"))]
        """Those of a match's page, which fetches them all at once."""

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._files or request.match_info["release"] != self.release:
            raise web.HTTPNotFound
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        return web.Response(
            body=self._files[name][zipped],
            content_type=_TYPES[Path(name).suffix],
            charset="utf-8",
            headers=headers | ({"Content-Encoding": "gzip"} if zipped else {}),
        )


def _themes() -> str:
    """The colours of Discord's pictures, as CSS variables."""
    rules = []
    for theme, look in LOOKS.items():
        names = ("frame", "felt", "lettering", "past", "present", "hit")
        colours = {name: getattr(look, name) for name in names}
        colours |= {f"point-{index}": colour for index, colour in enumerate(look.points)}
        grain = "inline" if look.grain else "none"
        rules.append(f"[data-theme={theme}]{{{_variables(colours)}--grain:{grain}}}")
        rules += [
            f"[data-theme={theme}] .seat-{seat}{{{_variables(vars(material))}}}"
            for seat, material in enumerate(look.sides)
        ]
    return "\n".join(rules)


def _variables(colours: dict[str, Colour]) -> str:
    return "".join(f"--{name}:#{bytes(colour).hex()};" for name, colour in colours.items())
