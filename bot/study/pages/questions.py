"""A question on the browser's board. `static/question.js` describes the shapes."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import TypeVar

from aiohttp import web
from pydantic import ValidationError

from bot.analysis.decisions import cube_choices
from bot.core.limits import TooOften
from bot.engine.draft import step_graph
from bot.engine.events import Event, Seat
from bot.engine.game import State
from bot.engine.plays import Step
from bot.errors import BackgammonError, RefusedError
from bot.language import say
from bot.members.pages.sign_in import preferences_of, signed_in
from bot.play.pages.boards import Json, board
from bot.play.pages.messages import SecondTry
from bot.play.pages.rooms import encoded
from bot.play.pages.words import script_words
from bot.play.words.glossary import glossary
from bot.render.themes import COLOURS
from bot.study.questions import CHOICES, answer_in
from bot.web.limits import SiteRefusal
from bot.web.site import Site

Pages = TypeVar("Pages")


def as_json(
    handler: Callable[[Pages, web.Request], Awaitable[object]],
) -> Callable[[Pages, web.Request], Awaitable[web.Response]]:
    """Send what the handler returns, or else its refusal, to a page's script."""

    @wraps(handler)
    async def respond(self: Pages, request: web.Request) -> web.Response:
        try:
            body, status = await handler(self, request), 200
        except BackgammonError as error:
            status = 429 if error.kind is TooOften.TOO_FAST else 409
            body = {"refusal": error.plain()}
        return web.Response(text=encoded(body), status=status, content_type="application/json")

    return respond


def table(state: State, bottom: Seat | None = None) -> Json:
    """Show a position, by default from the side of whoever decides."""
    seat = state.decider
    return board(state, None, seat if bottom is None else bottom) | {
        "dice": [(seat, die) for die in state.dice or ()]
    }


def ways_to_answer(state: State) -> Json:
    return {
        "graph": step_graph(state.position, state.dice) if state.dice else None,
        "choices": [{"label": say(CHOICES[kind]), "kind": kind} for kind in cube_choices(state)],
    }


def question(
    state: State,
    title: str,
    text: str,
    *,
    answer_at: str | None,
    verdict: str = "",
    forms: Sequence[Json] = (),
    bottom: Seat | None = None,
) -> Json:
    """Put a position. With no address to `answer_at` it is only shown."""
    ways = ways_to_answer(state) if answer_at else {"graph": None, "choices": []}
    return ways | {
        "board": table(state, bottom),
        "bottom": state.decider if bottom is None else bottom,
        "names": [say(colour) for colour in COLOURS],
        "title": title,
        "text": text,
        "verdict": verdict,
        "answerAt": answer_at,
        "forms": forms,
    }


def question_page(site: Site, request: web.Request, first: Json) -> web.Response:
    home_left = preferences_of(signed_in(request)).home_left
    shown = first | {"homeLeft": home_left}
    return site.page(request, "question", first=shown, words=script_words(), glossary=glossary())


def read_answer(state: State, body: bytes) -> Event:
    with suppress(ValidationError):
        tried = SecondTry.model_validate_json(body)
        steps = tuple(Step(*step) for step in tried.steps)
        if answer := answer_in(state, tried.kind, (steps,)):
            return answer
    raise RefusedError(SiteRefusal.UNREADABLE)
