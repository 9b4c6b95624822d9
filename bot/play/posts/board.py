"""The message that shows a game in play.

On a phone the board must be in view with its buttons. So three short lines at most stand above it,
and all that asks for a tap stands below it, in a second embed.
"""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.posts import Post, embed
from bot.engine.dice import roll_name
from bot.engine.draft import Draft
from bot.engine.game import State
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.engine.story import Entry
from bot.language import _, ngettext
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.model.clocks import Alarm
from bot.play.model.views import MatchView, Update
from bot.play.posts import clocks
from bot.play.posts.controls import Confirmation, board_rows, claims, draft_of, open_board
from bot.play.posts.help import glossary_button
from bot.play.posts.names import escaped_names, short_names, user_ids
from bot.play.words import ahead, results, story, terms, turns
from bot.render.scene import Scene
from bot.render.themes import MARKS

# Leaves room in an embed's 4,096 characters for the rest.
_ROOM_FOR_STORY = 2400


def board_post(
    update: Update,
    *,
    may_attach: bool,
    reminder: Alarm | None = None,
    question: Confirmation | None = None,
    page: int = 0,
) -> Post:
    """The channel's board, for the player who must act."""
    view, board = update.view, update.board
    state, draft = view.match.state, draft_of(view, board.taps)
    seat = state.decider
    scene = Scene(
        state,
        seat,
        pictures.last_play(view.facts.story.last_play),
        draft.steps if draft else (),
        frozenset(step.start for step in draft.next_steps) if draft else frozenset(),
    )
    above = embed(results.heading(view), score_line(view, state))
    uploads = pictures.add_board(
        above, scene, view.players[seat].preferences, may_attach=may_attach
    )
    below = words.paragraphs(
        words.lines(occasion(view), clocks.round_deadline(view), standing(view, state)),
        tell(view, view.facts.story.news(seat)),
        words.lines(
            clocks.deadline(view, reminder),
            question.text if question else prompt(view, draft),
            "" if question else _may_stop(view),
        ),
    )
    pinged = seat if reminder else board.ping if board.ping_at is None else None
    return Post(
        clocks.call(view, pinged, reminder),
        above,
        [question.buttons, [*claims(view), *open_board(view)]]
        if question
        else board_rows(view, draft, page),
        uploads,
        user_ids(view, [] if pinged is None else [pinged]),
        embed(None, below, footer(view)),
    )


def _may_stop(view: MatchView) -> str:
    seats = view.may_stop
    return turns.may_stop([escaped_names(view)[seat] for seat in seats]) if seats else ""


def private_board(
    view: MatchView, user_id: int, preferences: Preferences, *, may_attach: bool
) -> Post:
    """Draw the board from the asker's side, or for a bystander that of the player to act."""
    state = view.match.state
    own = view.seat_of(user_id)
    seat = state.decider if own is None else own
    dropped = "" if own is None else ahead.broken(view, own)
    above = embed(results.heading(view), score_line(view, state))
    last = pictures.last_play(view.facts.story.last_play)
    scene = Scene(state, seat, last, stopped=view.match.over)
    uploads = pictures.add_board(above, scene, preferences, may_attach=may_attach)
    link = _("[Go to the board]({link})", link=view.board_link)
    below = words.paragraphs(standing(view, state), words.lines(dropped, waiting_for(view), link))
    second = embed(None, below, footer(view))
    return Post(
        embed=above,
        rows=[[*open_board(view), glossary_button()]],
        uploads=uploads,
        second_embed=second,
    )


def waiting_for(view: MatchView) -> str:
    names = escaped_names(view)
    return results.outcome(view, names) if view.match.over else turns.standing(view, names)


def footer(view: MatchView) -> str:
    match = _("Match {match}", match=view.id)
    return " · ".join([match, *results.particulars(view)])


def score_line(view: MatchView, state: State) -> str:
    """Who has which colour, and the score. It must fit one line of a phone."""
    first, second = short_names(view)
    return f"{MARKS[0]} {first} **{terms.score(*state.shown_score)}** {second} {MARKS[1]}"


def standing(view: MatchView, state: State) -> str:
    """The pip counts, the cube, and any hints taken."""
    names = escaped_names(view)
    pips = [
        f"{MARKS[seat]} " + ngettext("{count} pip", "{count} pips", state.side(seat).pips)
        for seat in (0, 1)
    ]
    hints = [
        # Translators: {help} is such as "2 hints".
        _("{name}: {help}", name=names[seat], help=had)
        for seat in (0, 1)
        if (had := turns.help_had(view.facts, seat))
    ]
    return " · ".join([*pips, turns.cube(state, names), *hints])


def occasion(view: MatchView) -> str:
    if not (part_of := view.terms.occasion):
        return ""
    link = [_("[standings]({link})", link=part_of.link)] if part_of.link else []
    return " · ".join([words.plain(terms.title(part_of)), *link])


def tell(view: MatchView, entries: Sequence[Entry]) -> str:
    lines, left_out = story.tell(entries, escaped_names(view), words.code), 0
    while sum(len(line) + 1 for line in lines[left_out:]) > _ROOM_FOR_STORY:
        left_out += 1
    gap = ngettext(
        "… {count} earlier turn: see `/replay` after the game.",
        "… {count} earlier turns: see `/replay` after the game.",
        left_out,
    )
    return words.lines(gap if left_out else "", *lines[left_out:])


def prompt(view: MatchView, draft: Draft | None) -> str:
    state = view.match.state
    if view.is_computer(state.decider):
        # Translators: "It" is the computer.
        return _("It will play as soon as its engine answers.")
    if state.doubled:
        return words.lines(*turns.take_or_drop(state))
    if draft is None and state.may_double:
        return _("**Roll**, or **Double** to {cube}.", cube=state.cube.value * 2)
    if draft is None:
        return _("**Roll** the dice.")
    roll, play = roll_name(draft.dice), in_own_words(notation(draft.steps))
    if not draft.steps:
        return _("🎲 **{roll}** to play. Tap a step.", roll=roll)
    if draft.play:
        return _("🎲 **{roll}**: `{play}`. Confirm to play it.", roll=roll, play=play)
    return f"🎲 **{roll}**: `{play}` …"
