"""The boards that stay: the last of each game."""

from bot.engine.dice import seed_hash
from bot.model.matches import Ending, Final, MatchView
from bot.render.scene import Scene
from bot.ui import pictures, words
from bot.ui.play import clocks, story
from bot.ui.play.board import footer, occasion, standing
from bot.ui.posts import Button, Post, Style, embed


def final_post(view: MatchView, final: Final, *, may_attach: bool, coached: bool) -> Post:
    state, names = final.state, words.names(view)
    ends_match = view.match.over and final is view.screen.finals_owed[-1]
    viewer = state.result.winner if state.result else view.winner or 0
    parts = [occasion(view), standing(view, state), story.tell(final.entries, names)]
    if ends_match:
        parts += [_ratings(view), _seed(view)]
    title = "Match over" if ends_match else f"Game {final.game} is over"
    page = embed(title, "\n\n".join(filter(None, parts)), footer(view))
    scene = Scene(state, viewer, pictures.last_play(final.last_play), stopped=ends_match)
    preferences = view.players[viewer].preferences
    uploads = pictures.add_board(page, scene, preferences, may_attach=may_attach)
    if not ends_match:
        return Post(embed=page, uploads=uploads)
    verdict = outcome(view)
    if used := view.screen.time_used:
        verdict += f"\nThe round's deadline passed. Time used: {clocks.time_used(view, used)}."
    page.description = f"{verdict}\n\n{page.description}"
    ping = view.screen.ping
    # Whoever ended the match needs no ping, and a ruling's notice has pinged both.
    pings = words.user_ids(
        view, () if view.screen.rulings_owed else (0, 1) if ping is None else [ping]
    )
    call = f"{' and '.join(map(words.mention, pings))}, your match is over." if pings else None
    buttons = []
    if coached or not view.terms.level:
        buttons.append(Button("Rematch", "rematch", (view.id,), Style.primary))
    if coached and view.match.moved:
        buttons.append(Button("Analyse", "analyse", (view.id,)))
    return Post(call, page, [buttons], uploads, pings)


def outcome(view: MatchView) -> str:
    winner, score, names = view.winner, view.match.score, words.names(view)
    if winner is None:
        how = "was voided" if view.ending is Ending.VOID else "was left unplayed"
        return f"The match {how} at {words.score(*score)}, and has no result."
    how = {
        Ending.RESIGNED: f": {names[1 - winner]} resigned",
        Ending.TIME: f": {names[1 - winner]} lost on time",
        Ending.AWARDED: ", by a ruling",
    }.get(view.ending or Ending.PLAYED, "")
    what = "the match" if view.terms.length else "the game"
    if view.terms.length or any(score):
        what += f" {words.score(score[winner], score[1 - winner])}"
    return f"🏆 **{names[winner]}** wins {what}{how}."


def _ratings(view: MatchView) -> str:
    changes = view.screen.rating_changes
    if changes:
        return "\n".join(
            f"{name}: {round(before)} → **{round(after)}** ({round(after) - round(before):+})"
            for name, (before, after) in zip(words.names(view), changes, strict=True)
        )
    if view.terms.rated and len(view.match.moved) < 2:
        return "It is unrated, as it ended before both had moved."
    return "Ratings are unchanged."


def _seed(view: MatchView) -> str:
    if view.seed_message_id is None:
        return f"Dice seed, never used: `{view.seed}`"
    link = words.seed_link(view)
    return f"Dice seed: `{view.seed}`\nIts hash was in message [{view.seed_message_id}]({link})."


def seed_post(view: MatchView) -> Post:
    """Never edited: its ID goes into every roll."""
    # A mention is what brings a member into a thread.
    first, second = (words.call(view, seat, ping=view.parent_id is not None) for seat in (0, 1))
    return Post(
        f"{first} and {second} begin a {words.terms_of(view.terms)}."
        f"{words.why_unrated(view.terms)}\n"
        f"-# The dice come from a secret seed, revealed at the end. "
        f"Its SHA-256 hash: `{seed_hash(view.seed)}`",
        pings=words.user_ids(view, (0, 1) if view.parent_id else ()),
    )
