"""A message, before it is sent."""

from __future__ import annotations

import io
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

import discord

from bot.language import _, spoken

log = logging.getLogger(__name__)

ID_FORMAT = "bg1"
"""Begins every `custom_id`. Buttons on old messages must work for ever, so an action's name and
arguments never change: a new form gets a new name."""
STAMPED = "@"
"""After a restore every `custom_id` ends with this and that restore's stamp."""

COLOUR = discord.Colour(0xC8873A)

MOST_CHOICES = 25
"""In a menu, or from autocomplete."""

UPLOADS_LIMITED = 400001
"""Discord's error code for a server that may have no files, whatever its permissions say."""
_MAY_BE_FOR_A_LINK = 50035, 240000
"""Its codes for a message that is malformed, and for one that its filter of links blocks."""
_OUTSIDE_LINK = re.compile(r"\[([^\[\]]*)\]\((?!https://discord\.com/)https?://[^)]*\)")

Style = discord.ButtonStyle
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: str
    arguments: Sequence[object] = ()
    style: Style = Style.secondary
    disabled: bool = False

    @property
    def custom_id(self) -> str:
        return ":".join((ID_FORMAT, self.action, *map(str, self.arguments)))

    def item(self, row: int, stamp: str) -> discord.ui.Button[discord.ui.View]:
        return discord.ui.Button(
            label=self.label,
            custom_id=self.custom_id + (stamp and STAMPED + stamp),
            style=self.style,
            disabled=self.disabled,
            row=row,
        )


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str

    def item(self, row: int, _stamp: str) -> discord.ui.Button[discord.ui.View]:
        return discord.ui.Button(label=self.label, url=self.url, row=row)


class Option(NamedTuple):
    label: str
    value: object
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    """It fills a row. What is picked comes to the handler as one more argument."""

    placeholder: str
    action: str
    arguments: Sequence[object] = ()
    options: Sequence[Option] | None = None
    """With none it offers the server's members, and gives a user's ID."""
    chosen: object = None

    def item(self, row: int, stamp: str) -> discord.ui.Item[discord.ui.View]:
        custom_id = Button("", self.action, self.arguments).custom_id + (stamp and STAMPED + stamp)
        shared: dict[str, Any] = {"custom_id": custom_id, "placeholder": self.placeholder}
        if self.options is None:
            chosen = [discord.Object(self.chosen)] if isinstance(self.chosen, int) else []
            return discord.ui.UserSelect(default_values=chosen, min_values=0, row=row, **shared)
        options = [
            discord.SelectOption(
                label=label, value=str(value), description=detail, default=value == self.chosen
            )
            for label, value, detail in self.options
        ]
        return discord.ui.Select(options=options, row=row, **shared)


Rows = Sequence[Sequence[Button | Link | Menu]]


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    description: str | None = None
    as_text: Callable[[], str] | None = None
    """What can stand in for a picture."""


@dataclass(frozen=True, slots=True)
class Post:
    content: str | None = None
    embed: discord.Embed | None = None
    rows: Rows = ()
    uploads: Sequence[Upload] = ()
    pings: Sequence[int] = ()
    """The only users whom the message may notify."""
    second_embed: discord.Embed | None = None
    language: str = field(default_factory=spoken)

    @property
    def bulky(self) -> bool:
        """Whether it has a file that may take long to upload. Our pictures are all small."""
        return any(not upload.name.endswith(".png") for upload in self.uploads)

    def without_pictures(self) -> Post | None:
        """Drop its pictures. None if it has a file that it cannot do without."""
        if self.bulky or not self.uploads:
            return None
        texts = {f"attachment://{one.name}": one.as_text for one in self.uploads}
        pages = [page and page.copy() for page in (self.embed, self.second_embed)]
        for page in filter(None, pages):
            if page.image.url:
                as_text = texts.get(page.image.url) or _no_picture
                page.description = f"{page.description}\n{as_text()}"
                page.set_image(url=None)
        return replace(self, embed=pages[0], second_embed=pages[1], uploads=())

    def without_links(self) -> Post | None:
        """Drop its links. None if it has no link that leads out of Discord."""
        pages = [page and page.copy() for page in (self.embed, self.second_embed)]
        for page in filter(None, pages):
            page.description = _unlinked(page.description)
        rows = [[one for one in row if not isinstance(one, Link)] for row in self.rows]
        content = _unlinked(self.content)
        plain = replace(self, content=content, embed=pages[0], second_embed=pages[1], rows=rows)
        return None if plain == replace(self, rows=[list(row) for row in self.rows]) else plain

    def to_send(self, stamp: str) -> dict[str, Any]:
        parts = self.to_edit(stamp)
        parts["files"] = parts.pop("attachments")
        return {name: part for name, part in parts.items() if part}

    def to_edit(self, stamp: str) -> dict[str, Any]:
        users = [discord.Object(user_id) for user_id in self.pings]
        return {
            "content": self.content,
            "embeds": [page for page in (self.embed, self.second_embed) if page],
            "view": self.view(stamp),
            "attachments": [
                discord.File(io.BytesIO(upload.data), upload.name, description=upload.description)
                for upload in self.uploads
            ],
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users
            ),
        }

    def view(self, stamp: str) -> discord.ui.View | None:
        rows = [row for row in self.rows if row]
        if not rows:
            return None
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(rows):
            for one in row:
                view.add_item(one.item(number, stamp))
        # discord.py keeps no view that is stopped. Clicks are routed by `custom_id` alone.
        view.stop()
        return view


def _no_picture() -> str:
    return _("*Discord has limited uploads in this server, so there is no picture.*")


def _unlinked(text: str | None) -> str | None:
    return text and _OUTSIDE_LINK.sub(r"\1", text)


async def with_fallbacks(post: Post, request: Callable[[Post], Awaitable[T]]) -> T:
    """Make the request, and again without the pictures or the links if Discord refuses those."""
    try:
        return await request(post)
    except discord.HTTPException as error:
        if error.code == UPLOADS_LIMITED and (plain := post.without_pictures()):
            return await with_fallbacks(plain, request)
        if error.code not in _MAY_BE_FOR_A_LINK or not (plain := post.without_links()):
            raise
        answer = await with_fallbacks(plain, request)
        log.warning("Discord took a message only without its links. Check PUBLIC_URL. %s", error)
        return answer


def embed(title: str | None, description: str, footer: str | None = None) -> discord.Embed:
    made = discord.Embed(title=title, description=description, colour=COLOUR)
    return made.set_footer(text=footer) if footer else made


def illustrate(page: discord.Embed, picture: Upload) -> list[Upload]:
    page.set_image(url=f"attachment://{picture.name}")
    return [picture]


def in_rows(buttons: list[Button], width: int) -> list[list[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def page_of(page: int, pages: int) -> str:
    return _("Page {page} of {pages}", page=page, pages=pages)


def page_buttons(action: str, arguments: Sequence[object], page: int, pages: int) -> list[Button]:
    """Previous and Next, which pass the page's number as the last argument."""
    if pages < 2:
        return []
    return [
        Button(_("Previous"), action, (*arguments, page - 1), disabled=page <= 1),
        Button(_("Next"), action, (*arguments, page + 1), disabled=page >= pages),
    ]
