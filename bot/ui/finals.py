"""The boards that stay: the last of each game."""

from bot.engine.dice import seed_hash
from bot.render.scene import Scene
from bot.storage.records import Ending, Final, Session
from bot.ui import clocks, pictures, story, words
from bot.ui.board import footer, occasion, standing
from bot.ui.posts import Button, Post, Style, embed


def final_post(session: Session, final: Final, *, may_attach: bool, coached: bool) -> Post:
    state, names = final.state, words.names(session)
    ends_match = session.match.over and final is session.screen.finals_owed[-1]
    viewer = state.result.winner if state.result else session.winner or 0
    parts = [occasion(session), standing(session, state), story.tell(final.entries, names)]
    if ends_match:
        parts += [_ratings(session), _seed(session)]
    title = "Match over" if ends_match else f"Game {final.game} is over"
    page = embed(title, "\n\n".join(filter(None, parts)), footer(session))
    scene = Scene(state, viewer, pictures.last_play(final.last_play), stopped=ends_match)
    preferences = session.players[viewer].preferences
    uploads = pictures.add_board(page, scene, preferences, may_attach=may_attach)
    if not ends_match:
        return Post(embed=page, uploads=uploads)
    verdict = outcome(session)
    if used := session.screen.time_used:
        verdict += f"\nThe round's deadline passed. Time used: {clocks.time_used(session, used)}."
    page.description = f"{verdict}\n\n{page.description}"
    ping = session.screen.ping
    # Whoever ended the match needs no ping, and a ruling's notice has pinged both.
    pings = words.user_ids(
        session, () if session.screen.rulings_owed else (0, 1) if ping is None else [ping]
    )
    call = f"{' and '.join(map(words.mention, pings))}, your match is over." if pings else None
    buttons = []
    if coached or not session.terms.level:
        buttons.append(Button("Rematch", "rematch", (session.id,), Style.primary))
    if coached and session.match.moved:
        buttons.append(Button("Analyse", "analyse", (session.id,)))
    return Post(call, page, [buttons], uploads, pings)


def outcome(session: Session) -> str:
    winner, score, names = session.winner, session.match.score, words.names(session)
    if winner is None:
        how = "was voided" if session.ending is Ending.VOID else "was left unplayed"
        return f"The match {how} at {words.score(*score)}, and has no result."
    how = {
        Ending.RESIGNED: f": {names[1 - winner]} resigned",
        Ending.TIME: f": {names[1 - winner]} lost on time",
        Ending.AWARDED: ", by a ruling",
    }.get(session.ending or Ending.PLAYED, "")
    what = "the match" if session.terms.length else "the game"
    if session.terms.length or any(score):
        what += f" {words.score(score[winner], score[1 - winner])}"
    return f"🏆 **{names[winner]}** wins {what}{how}."


def _ratings(session: Session) -> str:
    changes = session.screen.rating_changes
    if changes:
        return "\n".join(
            f"{name}: {round(before)} → **{round(after)}** ({round(after) - round(before):+})"
            for name, (before, after) in zip(words.names(session), changes, strict=True)
        )
    if session.terms.rated and len(session.match.moved) < 2:
        return "It is unrated, as it ended before both had moved."
    return "Ratings are unchanged."


def _seed(session: Session) -> str:
    if session.seed_message_id is None:
        return f"Dice seed, never used: `{session.seed}`"
    link = words.seed_link(session)
    return (
        f"Dice seed: `{session.seed}`\nIts hash was in message [{session.seed_message_id}]({link})."
    )


def seed_post(session: Session) -> Post:
    """Never edited: its ID goes into every roll."""
    # A mention is what brings a member into a thread.
    first, second = (
        words.call(session, seat, ping=session.parent_id is not None) for seat in (0, 1)
    )
    return Post(
        f"{first} and {second} begin a {words.terms_of(session.terms)}."
        f"{words.why_unrated(session.terms)}\n"
        f"-# The dice come from a secret seed, revealed at the end. "
        f"Its SHA-256 hash: `{seed_hash(session.seed)}`",
        pings=words.user_ids(session, (0, 1) if session.parent_id else ()),
    )
