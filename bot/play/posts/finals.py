"""The messages that stay: the seed's hash, and the last board of each game."""

import discord

from bot.chat import words
from bot.chat.posts import Button, Post, Style, Upload, embed
from bot.language import N_, Nn_, _, listed
from bot.members.posts import pictures
from bot.play.model.matches import Ground
from bot.play.model.notices import Final, Ruling
from bot.play.model.views import MatchView, Update
from bot.play.posts import clocks
from bot.play.posts.board import footer, occasion, score_line, standing, tell
from bot.play.posts.challenges import on_terms
from bot.play.posts.controls import open_board
from bot.play.posts.names import addressed, escaped_names, seed_link, user_ids
from bot.play.words import results, rivalries
from bot.play.words.story import why_it_counts
from bot.render.scene import Scene

_SEEDS_SHOWN = 3
_BEGIN = (
    Nn_(
        "{first} and {second} begin a rated {count}-point match.",
        "{first} and {second} begin a rated {count}-point match.",
    ),
    Nn_(
        "{first} and {second} begin a friendly {count}-point match.",
        "{first} and {second} begin a friendly {count}-point match.",
    ),
    Nn_(
        "{first} and {second} begin an unrated {count}-point match.",
        "{first} and {second} begin an unrated {count}-point match.",
    ),
    N_("{first} and {second} begin a friendly single game for points."),
    N_("{first} and {second} begin a money session."),
)


def final_post(view: MatchView, final: Final, *, may_attach: bool) -> Post:
    """Show the end of a game that the match goes on from."""
    title = _("Game {game} is over", game=final.game)
    page, uploads, told = _board(view, final, title, may_attach=may_attach, stopped=False)
    below = embed(None, told, footer(view))
    return Post(embed=page, rows=[open_board(view)], uploads=uploads, second_embed=below)


def last_post(
    update: Update, final: Final, *, may_attach: bool, coached: bool, review: str = ""
) -> Post:
    view, ping = update.view, update.board.ping
    page, uploads, told = _board(
        view, final, results.heading(view), may_attach=may_attach, stopped=True
    )
    names = escaped_names(view)
    outcome = results.outcome(view, names, words.strong)
    verdict = [outcome if view.winner is None else f"🏆 {outcome}"]
    if (used := view.facts.time_used) and view.facts.ground is not Ground.NO_SHOW:
        verdict.append(
            _("The deadline passed. Time used: {used}.", used=clocks.time_used(view, used))
        )
    verdict += [*results.ratings(view, names, words.strong), rivalries.of_result(view, names)]
    below = words.paragraphs(told, words.lines(*verdict), review, _seed(view))
    # Whoever ended the match needs no ping, and a ruling's notice has pinged both.
    ruled = any(isinstance(notice, Ruling) for notice in update.outbox.notices)
    seats = () if ruled else (0, 1) if ping is None else [ping]
    pings = user_ids(view, [seat for seat in seats if seat not in update.board.on_page])
    called = listed(map(words.mention, pings))
    if view.terms.rules.is_session:
        call = _("{names}, your session is over.", names=called)
    elif view.terms.length:
        call = _("{names}, your match is over.", names=called)
    else:
        call = _("{names}, your game is over.", names=called)
    buttons = []
    if coached or not view.terms.level:
        again = "team-again" if view.terms.team else "rematch"
        buttons.append(Button(_("Rematch"), again, (view.id,), Style.primary))
    if coached and view.match.moved:
        buttons.append(Button(_("Analyse"), "analyse", (view.id,)))
    last = embed(None, below, footer(view))
    return Post(
        call if pings else None, page, [[*buttons, *open_board(view)]], uploads, pings, last
    )


def _board(
    view: MatchView, final: Final, title: str, *, may_attach: bool, stopped: bool
) -> tuple[discord.Embed, list[Upload], str]:
    state = final.state
    winner = state.result.winner if state.result else view.winner or 0
    # It is for both: a picture for whoever chose pictures, and text for whoever chose text.
    viewer, *others = sorted(
        (seat for seat in (winner, 1 - winner) if not view.is_computer(seat)),
        key=lambda seat: view.players[seat].preferences.text_board,
    )
    page = embed(title, score_line(view, state))
    scene = Scene(state, viewer, pictures.last_play(final.last_play), stopped=stopped)
    liked = view.players[viewer].preferences
    uploads = pictures.add_board(page, scene, liked, may_attach=may_attach)
    both = uploads and any(view.players[seat].preferences.text_board for seat in others)
    as_text = pictures.as_text(pictures.styled(scene, liked)) if both else ""
    stood = words.lines(as_text, occasion(view), standing(view, state))
    told = words.lines(tell(view, final.entries), why_it_counts(state, escaped_names(view)))
    return page, uploads, words.paragraphs(stood, told)


def _seed(view: MatchView) -> str:
    stretches = view.revealed_seeds
    told = [
        _(
            "Dice seed: `{seed}` · message [{message}]({link})",
            seed=stretch.seed,
            message=stretch.message_id,
            link=seed_link(view, stretch),
        )
        for stretch in stretches[-_SEEDS_SHOWN:]
    ]
    if not stretches or stretches[-1].seed != view.revealed_seed:
        told.append(_("Dice seed, never used: `{seed}`", seed=view.revealed_seed))
    if len(stretches) > 1:
        told.append(_("`/verify` gives every seed of this match, with the rolls that it gave."))
    return words.lines(*(f"-# {line}" for line in told))


def seed_post(view: MatchView) -> Post:
    """Show the dice's hash. Never edited: its ID goes into every roll."""
    # A mention is what brings a member into a thread.
    ping = view.parent_id is not None and (not view.terms.announced or any(view.timing.ready_at))
    ping |= view.playing  # They may well think that the match is over.
    first, second = (addressed(view, seat, ping=ping) for seat in (0, 1))
    if view.playing:
        news = _(
            "{first} and {second}, my records were restored from a copy. "
            "Your match goes on from where that copy has it, with new dice.",
            first=first,
            second=second,
        )
    else:
        news = on_terms(_BEGIN, view.terms, first=first, second=second)
    promise = _("Dice hash, for `/verify`: `{hash}`", hash=view.seed_hash)
    return Post(
        words.lines(news, f"-# {promise}"),
        pings=user_ids(view, (0, 1) if ping else ()),
    )
