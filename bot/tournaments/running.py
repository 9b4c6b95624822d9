"""Taking a tournament from one result to the next, and to its champion."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.work import UnitOfWork, transaction
from bot.engine.rules import Variant
from bot.play import lookup
from bot.play.model.matches import Ending
from bot.ratings.formula import Rating
from bot.ratings.store import results
from bot.tournaments import outcomes, pairings, saving
from bot.tournaments.model import NewsTopic, Stage, Tournament
from bot.tournaments.plans import NO_SHOW
from bot.tournaments.rules import knockout, rounds
from bot.tournaments.rules.draws import Draw, Pairing, Period, Seed
from bot.tournaments.rules.durations import allowed_round
from bot.tournaments.saving import announce
from bot.tournaments.store import tournaments


async def by_rating(
    work: UnitOfWork, guild_id: int, player_ids: Iterable[int], variant: Variant
) -> list[int]:
    """The best first. Equals stay in their order."""
    ratings = dict.fromkeys(player_ids, Rating().value)
    for player_id, last in (await results.last_of(work.tx, guild_id, ratings, variant)).items():
        ratings[player_id] = last.rating_after
    return sorted(ratings, key=lambda player_id: -ratings[player_id])


def advance(work: UnitOfWork, tournament: Tournament) -> None:
    """Go on as far as the results allow: to the next matches, or to the end."""
    before = tournament.draw.round
    tournament.draw = draw = rounds.advance(tournament.draw)
    if draw.format.has_bracket:
        _time_new_matches(work, tournament, first=not before)
    elif draw.unfinished and draw.round != before:
        restart_round(work, tournament)
        if not tournament.league_id:  # A division calls its players when their matches open.
            announce(tournament, NewsTopic.ROUND, draw.round)
    seed = rounds.champion(draw)
    champion_id = tournament.entry(seed).player_id if seed else None
    ends = not draw.unfinished and tournament.stage is not Stage.FINISHED
    if champion_id != tournament.champion_id or (ends and champion_id is None):
        announce(tournament, NewsTopic.END)
    if ends and draw.consolation:
        announce(tournament, NewsTopic.CONSOLATION)
    tournament.champion_id = champion_id
    tournament.stage = Stage.RUNNING if draw.unfinished else Stage.FINISHED
    tournament.ended_at = None if draw.unfinished else tournament.ended_at or work.now


def _time_new_matches(work: UnitOfWork, tournament: Tournament, *, first: bool) -> None:
    if first:
        tournament.timetable.next_batch_at = work.now
        announce(tournament, NewsTopic.BEGUN)
    for pairing in tournament.draw.unfinished:
        if pairing.period is None:
            period = Period(work.now, allowed(tournament, pairing))
            tournament.draw = tournament.draw.with_pairing(replace(pairing, period=period))
            if not first and knockout.is_final(tournament.draw, pairing.spot):
                announce(tournament, NewsTopic.FINAL, pairing.round)


def allowed(tournament: Tournament, pairing: Pairing | None = None) -> float:
    """The seconds for a round, or for that match: a longer final has more."""
    conditions, draw = tournament.conditions, tournament.draw
    length = tournament.length_of(pairing) if pairing else conditions.length
    if conditions.round_seconds:
        return round(conditions.round_seconds * length / conditions.length)
    longer_wait = max(0, (conditions.no_show or 0) - NO_SHOW)
    rules = conditions.variant.rules(length)
    return allowed_round(draw.format, conditions.pace, rules, draw.size) + longer_wait


def restart_round(work: UnitOfWork, tournament: Tournament) -> None:
    """Give it its whole time from now."""
    timetable = tournament.timetable
    timetable.round_began_at = timetable.next_batch_at = work.now
    timetable.round_seconds = allowed(tournament)


def call_off(work: UnitOfWork, tournament: Tournament) -> None:
    """Cancel a tournament. Its job then voids the matches in play."""
    tournament.stage, tournament.ended_at = Stage.CANCELLED, work.now
    tournament.timetable.next_batch_at = work.now


async def withdraw(work: UnitOfWork, tournament: Tournament, seed: Seed, ending: Ending) -> None:
    """The player's unfinished matches go to their opponents. The caller saves the tournament."""
    theirs = [pairing for pairing in tournament.draw.of_player(seed) if not pairing.done]
    for pairing, stored in await pairings.locked(work, theirs):
        stored = await pairings.end(work, stored, 1 - pairing.players.index(seed), ending)
        tournament.draw = tournament.draw.with_pairing(outcomes.result(pairing, stored))
    tournament.draw = tournament.draw.without(seed)
    advance(work, tournament)


@transaction
async def take_result(work: UnitOfWork, match_id: int) -> None:
    """Put a match's result, or a director's new one, into its tournament."""
    tournament = await tournaments.of_match(work.tx, match_id)
    if tournament is None or tournament.stage is Stage.CANCELLED:
        return
    # A match that was given up for another belongs to no pairing any more.
    pairing = next((one for one in tournament.draw.pairings if one.match_id == match_id), None)
    if pairing is None:
        return
    stored = await lookup.by_id(work, match_id, lock=False)
    result = outcomes.result(pairing, stored)
    if pairing.done and pairing.winner == result.winner:
        return
    draw: Draw | None = tournament.draw.with_pairing(result)
    topic = NewsTopic.CORRECTED if pairing.done else None
    if tournament.draw.format.has_bracket:
        # Somebody has to go through, so a match that a director voids is played again.
        if stored.ending is Ending.VOID:
            left = saving.deadline(work, tournament, pairing) - work.now
            walkover = tournament.draw.withdrawn & set(pairing.players)
            result, topic = (
                pairing.afresh(),
                NewsTopic.CORRECTED if walkover else NewsTopic.REPLAYED,
            )
            if pairing.period:  # A director may have given it longer.
                seconds = max(allowed(tournament, pairing), left)
                result = replace(result, period=Period(work.now, seconds))
        draw = knockout.corrected(tournament.draw, result)
    if draw is None:
        announce(tournament, NewsTopic.STANDS, match_id)
    else:
        if topic:
            announce(tournament, topic, match_id)
        await redraw(work, tournament, draw)
    await saving.save(work, tournament)


async def redraw(work: UnitOfWork, tournament: Tournament, draw: Draw) -> None:
    """Go on with that draw. Matches that it no longer has are voided."""
    before = tournament.draw
    kept = {pairing.match_id for pairing in draw.pairings}
    await pairings.void(work, [one for one in before.unfinished if one.match_id not in kept])
    if set(draw.unfinished) - set(before.unfinished) and not draw.format.has_bracket:
        timetable, left = tournament.timetable, saving.deadline(work, tournament) - work.now
        restart_round(work, tournament)
        # A director may have given it longer.
        timetable.round_seconds = max(timetable.round_seconds, left)
    if tournament.over:
        draw = _without_erased(tournament, draw)
    tournament.draw = draw
    advance(work, tournament)


def _without_erased(tournament: Tournament, draw: Draw) -> Draw:
    """Whoever was erased after the end keeps their place, unless play is to go on."""
    if rounds.advance(draw).unfinished:
        for seed in draw.seeds:
            if tournament.entry(seed).user_id is None:
                draw = draw.without(seed)
    return draw
