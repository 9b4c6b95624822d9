"""Recording a finished match, and moving the ratings."""

from collections.abc import Sequence

from bot.competition.ratings import ESTABLISHED_OPPONENTS, Rating, rate
from bot.engine.events import Win
from bot.services.club import Work
from bot.storage import results, standings
from bot.storage.records import Ending, PlayerResult, Session, Standing

BY_RATING = "rating"


async def record(work: Work, session: Session, ending: Ending) -> None:
    """Write the result and both ratings, in the transaction that ends the match."""
    match, guild_id = session.match, session.guild_id
    session.ended_at, session.ending, session.winner = work.now, ending, match.winner
    if guild_id is None:
        return
    await work.tx.lock_server(guild_id)
    histories, sides = [], []
    for seat, player in enumerate(session.players):
        history = await results.of_player(work.tx, guild_id, player.id)
        rating = rating_after(history[-1]) if history else Rating()
        wins = [result.win for result in match.results if result.winner == seat]
        side = PlayerResult(
            guild_id=guild_id,
            match_id=session.id,
            seat=seat,
            player_id=player.id,
            opponent_id=session.players[1 - seat].id,
            at=work.now,
            length=session.terms.length,
            rated=session.terms.rated and len(match.moved) == 2,
            won=None if match.winner is None else match.winner == seat,
            games_won=len(wins),
            gammons=sum(win > Win.SINGLE for win in wins),
            experience=rating.experience,
            rating_before=rating.value,
            rating_after=rating.value,
        )
        sides.append(side)
        histories.append([*history, side])
    settle(sides)
    await results.add(work.tx, sides)
    if sides[0].counts:
        session.screen.rating_changes = tuple((s.rating_before, s.rating_after) for s in sides)
        for side, history, name in zip(sides, histories, session.names, strict=True):
            await standings.replace(work.tx, guild_id, side.player_id, standings_of(history, name))


def rating_after(side: PlayerResult) -> Rating:
    return Rating(side.rating_after, side.experience + side.length * side.counts)


def settle(sides: Sequence[PlayerResult]) -> None:
    """Work out both sides' ratings after their match from those before it."""
    winner, loser = sorted(sides, key=lambda side: not side.won)
    ratings = [Rating(side.rating_before, side.experience) for side in (winner, loser)]
    if winner.counts:
        ratings[:] = rate(ratings[0], ratings[1], winner.length)
    winner.rating_after, loser.rating_after = (rating.value for rating in ratings)


def standings_of(history: Sequence[PlayerResult], name: str) -> list[Standing]:
    """A player's lines in the leaderboards, from all of their results in one server."""
    counted = [side for side in history if side.counts]
    if not counted:
        return []
    provisional = len({side.opponent_id for side in counted}) < ESTABLISHED_OPPONENTS
    wins = sum(bool(side.won) for side in counted)
    last = counted[-1]
    return [
        Standing(
            last.player_id,
            BY_RATING,
            name,
            last.rating_after,
            wins,
            len(counted) - wins,
            provisional,
            last.at,
        )
    ]
