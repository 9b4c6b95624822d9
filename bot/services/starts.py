"""A match starts in two stored steps, with the seed's hash posted between them."""

import secrets
from dataclasses import replace

from bot.competition.ratings import RATED_A_DAY
from bot.engine.events import Event, Kind
from bot.engine.game import Rules, State
from bot.engine.match import Match
from bot.services import sessions
from bot.services.club import DAY, Person, Place, RefusedError, Work, transaction
from bot.services.turns import happen
from bot.storage import matches, players
from bot.storage.records import Screen, Session, Terms


async def create(work: Work, place: Place, people: tuple[Person, Person], terms: Terms) -> Session:
    """Store a new match, and settle whether it is rated."""
    await work.tx.lock_server(place.guild_id)
    if await matches.live_in(work.tx, place.channel_id):
        raise RefusedError("This channel already has a match. Play in another, or in a thread.")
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
    session = Session(
        id=0,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        players=pair,
        names=(people[0].name, people[1].name),
        terms=terms,
        seed=secrets.token_hex(32),
        match=Match(State(Rules(terms.length))),
        screen=Screen(newcomers=frozenset(newcomers)),
        started_at=work.now,
        touched_at=work.now,
    )
    await matches.add(work.tx, session)
    await sessions.save(work, session)
    return session


@transaction
async def seal(work: Work, match_id: int, seed_message_id: int) -> Session:
    """Fix the dice by the message that carried the hash, and make the opening roll."""
    session = await sessions.by_id(work, match_id, lock=True)
    if session.seed_message_id is None and not session.match.over:
        session.seed_message_id = seed_message_id
        await happen(work, session, Event(Kind.OPEN))
        await sessions.save(work, session)
    return session
