"""A match starts in two stored steps, with the seed's hash posted between them."""

import secrets
from dataclasses import replace

from bot.competition.clocks import DAY, Pace
from bot.competition.ratings import RATED_A_DAY
from bot.engine.events import Event, Kind
from bot.engine.game import Rules, State
from bot.engine.match import Match
from bot.errors import RefusedError
from bot.model.matches import Screen, StoredMatch, Timing
from bot.model.players import Person
from bot.model.servers import Place
from bot.model.terms import Terms
from bot.services.core import UnitOfWork, transaction
from bot.services.play import channels, sessions, timekeeping
from bot.services.play.sessions import Request
from bot.services.play.turns import happen
from bot.storage import matches, players, servers


async def create(
    work: UnitOfWork, place: Place, people: tuple[Person, Person], terms: Terms, *, at_once: bool
) -> StoredMatch:
    """Add a match, and settle whether it is rated. The caller saves it, which sets its job.

    A live match that does not start `at_once` waits until both are ready.
    """
    channel_id, parent_id = await channels.choose(work, place, thread=terms.thread)
    if place.guild_id:
        await servers.enrol(work.tx, place.guild_id)
    # In the order of their IDs, so that two starts cannot wait for each other.
    enrolled = {id_: await players.enrol(work.tx, id_) for id_ in sorted(p.user_id for p in people)}
    pair = enrolled[people[0].user_id], enrolled[people[1].user_id]
    if terms.rated:
        keys = [player.id for player in pair]
        today = await matches.terms_between(work.tx, place.guild_id, keys, work.now - DAY)
        if sum(earlier.rated for earlier in today) >= RATED_A_DAY:
            reason = f"only {RATED_A_DAY} matches a day between the same two players are rated"
            terms = replace(terms, rated=False, unrated_because=reason)
    newcomers = [seat for seat in (0, 1) if not await matches.has_played(work.tx, pair[seat].id)]
    unready = frozenset((0, 1) if terms.pace is Pace.LIVE and not at_once else ())
    stored = StoredMatch(
        id=0,
        guild_id=place.guild_id,
        channel_id=channel_id,
        parent_id=parent_id,
        players=pair,
        names=(people[0].name, people[1].name),
        terms=terms,
        seed=secrets.token_hex(32),
        match=Match(State(Rules(terms.length))),
        screen=Screen(newcomers=frozenset(newcomers), board_owed=bool(unready)),
        timing=Timing(terms.pace.clock(terms.length), unready=unready),
        started_at=work.now,
        touched_at=work.now,
    )
    await matches.add(work.tx, stored)
    return stored


@transaction
async def ready(work: UnitOfWork, request: Request) -> StoredMatch:
    stored = await sessions.find(work, request, lock=True)
    seat = sessions.seat_in(stored, request)
    if seat not in stored.timing.unready:
        raise RefusedError("You are ready. The match begins when your opponent is.")
    timekeeping.get_ready(work, stored, seat)
    stored.screen.board_owed = bool(stored.timing.unready)
    stored.touched_at = work.now
    await sessions.save(work, stored)
    return stored


@transaction
async def seal(work: UnitOfWork, match_id: int, seed_message_id: int) -> StoredMatch:
    """Fix the dice by the message that carried the hash, and make the opening roll."""
    stored = await sessions.by_id(work, match_id, lock=True)
    if stored.unsealed:
        stored.seed_message_id = seed_message_id
        await happen(work, stored, Event(Kind.OPEN))
        await sessions.save(work, stored)
    return stored
