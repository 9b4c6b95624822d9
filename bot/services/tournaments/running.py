"""What takes a tournament from its start to its champion with nobody's help."""

from collections.abc import Iterable
from dataclasses import replace

from bot.competition import knockout, rounds
from bot.competition.draws import Draw, Format, Seed
from bot.competition.durations import allowed_round
from bot.competition.ratings import Rating
from bot.model.matches import Ending
from bot.model.outbox import Topic
from bot.model.tournaments import Stage, Tournament
from bot.services.core import UnitOfWork, transaction
from bot.services.play import lookup, timekeeping
from bot.services.tournaments import outcomes, pairings, saving
from bot.services.tournaments.saving import announce
from bot.storage import results
from bot.storage.tournaments import tournaments


async def by_rating(work: UnitOfWork, guild_id: int, player_ids: Iterable[int]) -> list[int]:
    """The best first. Equals stay in their order."""
    ratings = dict.fromkeys(player_ids, Rating().value)
    for player_id, last in (await results.last_of(work.tx, guild_id, ratings)).items():
        ratings[player_id] = last.rating_after
    return sorted(ratings, key=lambda player_id: -ratings[player_id])


async def begin(work: UnitOfWork, tournament: Tournament) -> None:
    """Seed it and draw its first round. The caller saves it."""
    entries = {entry.player_id: entry for entry in tournament.entries}
    seeded = await by_rating(work, tournament.guild_id, entries)
    tournament.entries = [entries[player_id] for player_id in seeded]
    await tournaments.save_entries(work.tx, tournament)
    tournament.draw = replace(tournament.draw, size=len(seeded))
    advance(work, tournament)


def advance(work: UnitOfWork, tournament: Tournament) -> None:
    """Go on as far as the results allow: to the next round, or to the end."""
    before = tournament.draw.round
    tournament.draw = draw = rounds.advance(tournament.draw)
    if draw.unfinished:
        tournament.stage, tournament.champion_id, tournament.ended_at = Stage.RUNNING, None, None
        if draw.round != before:
            restart_round(work, tournament)
            # A league announces its season once for all divisions.
            if not tournament.league_id:
                announce(tournament, Topic.ROUND, draw.round)
        return
    seed = rounds.champion(draw)
    champion_id = tournament.entry(seed).player_id if seed else None
    if tournament.stage is not Stage.FINISHED or champion_id != tournament.champion_id:
        announce(tournament, Topic.END)
    tournament.stage, tournament.champion_id = Stage.FINISHED, champion_id
    tournament.ended_at = tournament.ended_at or work.now


def restart_round(work: UnitOfWork, tournament: Tournament) -> None:
    """Give it its whole time from now."""
    conditions, draw, timetable = tournament.conditions, tournament.draw, tournament.timetable
    timetable.round_began_at = timetable.next_batch_at = work.now
    timetable.round_seconds = conditions.round_seconds or allowed_round(
        draw.format, conditions.pace, conditions.length, draw.size
    )


def call_off(work: UnitOfWork, tournament: Tournament) -> None:
    """Its job then voids the matches in play."""
    tournament.stage, tournament.ended_at = Stage.CANCELLED, work.now
    tournament.timetable.next_batch_at = work.now


async def withdraw(work: UnitOfWork, tournament: Tournament, seed: Seed, ending: Ending) -> None:
    """The player's unfinished matches go to their opponents. The caller saves the tournament."""
    theirs = [pairing for pairing in tournament.draw.of_player(seed) if not pairing.done]
    for pairing, stored in await pairings.locked(work, theirs):
        await pairings.end(work, stored, 1 - pairing.players.index(seed), ending)
        tournament.draw = tournament.draw.with_pairing(outcomes.result(pairing, stored))
    tournament.draw = tournament.draw.without(seed)
    advance(work, tournament)


@transaction
async def do_what_is_due(work: UnitOfWork, tournament_id: int) -> None:
    """Do whatever has come due. Running it again does nothing more."""
    if tournament := await tournaments.by_id(work.tx, tournament_id, lock=True):
        await saving.save(work, tournament, show=await _catch_up(work, tournament))


async def _catch_up(work: UnitOfWork, tournament: Tournament) -> bool:
    """Returns whether the table has changed."""
    if tournament.stage is Stage.OPEN:
        starts_at = tournament.timetable.starts_at
        if starts_at is None or starts_at > work.now:
            return False
        if len(tournament.entries) < 2:
            call_off(work, tournament)
            announce(tournament, Topic.TOO_FEW)
        else:
            await begin(work, tournament)
        return True
    if not tournament.draw.unfinished or saving.next_batch_at(tournament) > work.now:
        return False
    if tournament.stage is Stage.CANCELLED or saving.deadline(work, tournament) <= work.now:
        await _close_batch(work, tournament)
        return True
    await pairings.open_batch(work, tournament)
    return False


async def _close_batch(work: UnitOfWork, tournament: Tournament) -> None:
    """Matches are ended in batches too, as each then posts its last board."""
    cancelled = tournament.stage is Stage.CANCELLED
    batch = tournament.draw.unfinished[: pairings.BATCH]
    for pairing in batch:
        tournament.draw = tournament.draw.with_pairing(pairing.won_by(None))
    for pairing, stored in await pairings.locked(work, batch):
        winner = None if cancelled else outcomes.winner_at_deadline(work, pairing, stored)
        ending = Ending.ABANDONED if winner is None else Ending.TIME
        if winner is not None and not stored.match.over:
            stored.facts.time_used = timekeeping.time_used(work, stored)
        await pairings.end(work, stored, winner, Ending.VOID if cancelled else ending)
        tournament.draw = tournament.draw.with_pairing(outcomes.result(pairing, stored))
    if not cancelled and not tournament.draw.unfinished:
        announce(tournament, Topic.DEADLINE, tournament.draw.round)
        advance(work, tournament)
    tournament.timetable.next_batch_at = work.now + pairings.BATCH_GAP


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
    topic = Topic.CORRECTED if pairing.done else None
    if tournament.draw.format is Format.KNOCKOUT:
        # Somebody has to go through, so a match that a director voids is played again.
        if stored.ending is Ending.VOID:
            walkover = tournament.draw.withdrawn & set(pairing.players)
            result, topic = pairing.afresh(), Topic.CORRECTED if walkover else Topic.REPLAYED
        draw = knockout.corrected(tournament.draw, result)
    if draw is None:
        announce(tournament, Topic.STANDS, match_id)
    else:
        if topic:
            announce(tournament, topic, match_id)
        await _redraw(work, tournament, draw)
    await saving.save(work, tournament)


async def _redraw(work: UnitOfWork, tournament: Tournament, draw: Draw) -> None:
    before = tournament.draw
    kept = {pairing.match_id for pairing in draw.pairings}
    await pairings.void(work, [one for one in before.unfinished if one.match_id not in kept])
    if set(draw.unfinished) - set(before.unfinished):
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
