"""The computer as an opponent. It sees only the state, and acts through the players' door."""

from dataclasses import replace

from bot.analysis.levels import Level
from bot.competition.clocks import Pace
from bot.engine.events import Event, Kind
from bot.errors import RefusedError
from bot.model.matches import COMPUTER, StoredMatch
from bot.model.players import Person
from bot.model.servers import Place
from bot.services.core import Core, UnitOfWork, transaction
from bot.services.play import challenges, channels, sessions, starts
from bot.services.play.challenges import Wish
from bot.services.play.turns import happen
from bot.storage import matches, players

MOST_OPEN = 10
"""For one person. These start with nobody's consent, and may each open a thread."""


@transaction
async def challenge(
    work: UnitOfWork, place: Place, challenger: Person, bot_id: int, level: Level, wish: Wish
) -> StoredMatch:
    """Starts at once, unrated and with no clock."""
    if why_off := work.core.analyst.why_off:
        raise RefusedError(why_off)
    await channels.require_allowed(work, place)
    player = await players.find(work.tx, challenger.user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    if sum(bool(stored.terms.level) for stored in live) >= MOST_OPEN:
        raise RefusedError(
            f"You have {MOST_OPEN} open matches against me, which is the limit. "
            "`/games` lists them."
        )
    terms = await challenges.agree_terms(work, place.guild_id, replace(wish, rated=False))
    because = "a match against the computer never is" if wish.rated else None
    terms = replace(terms, unrated_because=because, pace=Pace.UNTIMED, level=level)
    computer = Person(bot_id, f"Computer ({level})")
    stored = await starts.create(work, place, (challenger, computer), terms, at_once=True)
    await sessions.save(work, stored)
    return stored


async def respond(core: Core, stored: StoredMatch) -> StoredMatch:
    """Do all that the computer has to do now. The engine runs outside any transaction."""
    while event := await _decide(core, stored):
        stored = await _act(core, stored, event)
    return stored


async def _decide(core: Core, stored: StoredMatch) -> Event | None:
    match, analyst = stored.match, core.analyst
    if stored.terms.level is None or not stored.playing:
        return None
    state, offer = match.state, match.offer
    if offer and offer.seat != COMPUTER:
        if await analyst.accepts(state, offer):
            return Event(Kind.RESIGN, offer.seat, win=offer.win)
        return Event(Kind.REFUSE, COMPUTER)
    if state.decider == COMPUTER:
        return await analyst.decide(state, Level(stored.terms.level))
    if stored.screen.offered_in_game == match.game or state.doubled:
        return None
    # It offers off turn, since its own next action would make the offer lapse. What is lost with
    # the roll is lost without it too.
    on_roll = replace(state, position=state.side(COMPUTER), turn=COMPUTER, dice=None)
    win = await analyst.resignation(on_roll)
    return Event(Kind.OFFER, COMPUTER, win=win) if win else None


@transaction
async def _act(work: UnitOfWork, seen: StoredMatch, event: Event) -> StoredMatch:
    stored = await sessions.by_id(work, seen.id, lock=True)
    if stored.event_count == seen.event_count:
        await happen(work, stored, event)
        if event.kind is Kind.OFFER:
            stored.screen.offered_in_game = stored.match.game
        stored.screen.refusal_owed |= event.kind is Kind.REFUSE
        await sessions.save(work, stored)
    return stored
