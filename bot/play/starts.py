"""A match starts in two stored steps, with the seed's hash posted between them."""

import secrets
from dataclasses import replace

from bot.core.clock import DAY
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Instant, UnitOfWork
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.match import Match, beginning_from
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.members.store import players, servers, sign_ins
from bot.play import channels, pings, timekeeping, turns
from bot.play.model.clocks import starting_clock
from bot.play.model.matches import Facts, Timing
from bot.play.model.notices import Board, MatchOutbox
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import FIRST_MATCHES, RATED_A_DAY, Terms, Unrated
from bot.play.refusals import MatchRefusal
from bot.play.store import matches


async def create(
    work: UnitOfWork,
    place: Place,
    people: tuple[Person, Person],
    terms: Terms,
    *,
    at_once: bool,
    seed: str | None = None,
) -> StoredMatch:
    """Add a match, and settle whether it is rated. The caller saves it, which sets its jobs.

    A live match that does not start `at_once` waits until both are ready, and a team match until
    it is started.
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
            terms = replace(terms, rated=False, unrated_because=Unrated.DAILY_LIMIT)
    newcomers = [seat for seat in (0, 1) if not await matches.has_played(work.tx, pair[seat].id)]
    tutored = [
        seat
        for seat in ((0,) if terms.level else (0, 1))
        if terms.coached
        and not work.core.analyst.why_off
        and not await matches.has_played(work.tx, pair[seat].id, FIRST_MATCHES)
    ]
    browsers = [await sign_ins.last_browser_until(work.tx, player.id) for player in pair]
    waits = terms.team or (terms.pace is Pace.LIVE and not at_once)
    unready = frozenset((0, 1) if waits else ())
    clock = starting_clock(terms.pace, terms.length, terms.clock)
    stored = StoredMatch(
        id=0,
        guild_id=place.guild_id,
        channel_id=channel_id,
        parent_id=parent_id,
        players=pair,
        names=(people[0].name, people[1].name),
        terms=terms,
        seed=seed or secrets.token_hex(32),
        key=secrets.token_hex(12),
        match=Match(State.set_up(terms.rules)),
        facts=Facts(newcomers=frozenset(newcomers), tutored=frozenset(tutored)),
        outbox=MatchOutbox(redraw=bool(unready)),
        board=Board(),
        timing=Timing(
            replace(clock, banks=(0, 0)) if clock and terms.team else clock,
            unready=unready,
            ready_within=_no_show(terms),
            unshown=bool(unready),
        ),
        started_at=work.now,
        touched_at=work.now,
        browsers_until=(browsers[0], browsers[1]),
    )
    await matches.add(work.tx, stored)
    return stored


def _no_show(terms: Terms) -> float | None:
    return terms.occasion.no_show if terms.occasion else None


def get_ready(instant: Instant, stored: StoredMatch, seat: Seat) -> None:
    """Where a clock forfeits by itself, the opponent is called, even one who tapped long ago."""
    timing, other = stored.timing, 1 - seat
    if seat not in timing.unready:
        waiting = bool(timing.unready)
        raise RefusedError(MatchRefusal.ALREADY_READY if waiting else MatchRefusal.ALREADY_BEGUN)
    since = timing.ready_at[other]
    timekeeping.hold(instant, stored)
    timing.unready -= {seat}
    timing.ready_at = (since, instant.now) if seat else (instant.now, since)
    if stored.terms.forfeits and since and instant.now - since > timekeeping.STILL_READY:
        timing.unready, timing.ready_within = frozenset({other}), _no_show(stored.terms)
    if timing.unready and stored.terms.forfeits:
        pings.ping(stored, other)
    stored.touched_at = instant.now
    stored.outbox.outdate()


def begin(instant: Instant, stored: StoredMatch, seed_message_id: int) -> None:
    """Fix the dice by the message that carried the hash, and make any first roll."""
    if stored.awaits_hash and stored.playing:
        stored.seed_message_id = seed_message_id
        stored.outbox.outdate()
    elif stored.awaits_hash:
        stored.seed_message_id = seed_message_id
        start = stored.terms.start
        turns.play(instant, stored, beginning_from(start) if start else Event(Kind.OPEN))
        if stored.terms.announced and stored.terms.pace is not Pace.LIVE:
            pings.ping(stored, None)
