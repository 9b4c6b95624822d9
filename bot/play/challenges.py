"""Making and answering challenges, and starting a match against the computer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.analysis.levels import Level
from bot.core.clock import DAY, MINUTE
from bot.core.outbox import WAIT_FOR_REPLY
from bot.core.people import Person
from bot.core.places import Place
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.game import RuleError, State
from bot.engine.match import Match, beginning_from
from bot.engine.refusals import RuleRefusal
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members import access
from bot.members.model import Pace
from bot.members.store import players, servers
from bot.play import channels, hooks, lookup, saving, starts
from bot.play.model.challenges import Answer, Challenge
from bot.play.model.clocks import pace_for, require_sensible
from bot.play.model.terms import FIRST_MATCHES, Terms, Unrated
from bot.play.model.views import MatchView, Update
from bot.play.refusals import ChallengeRefusal, ChannelRefusal
from bot.play.store import challenges, matches
from bot.play.store import challenges as stored_challenges

CHALLENGE_JOB = "challenge"
"""Lets it lapse, and posts or closes its message if no reply has."""

# Challenges in 24 hours that were not accepted. Accepted ones bother nobody.
TO_ONE_PERSON = 5
IN_ALL = 20
MOST_WITH_COMPUTER = 10
"""Open matches of one person. These start with nobody's consent, and may each open a thread."""
_AT_ONCE = MINUTE
_LATELY = 5


@dataclass(frozen=True, slots=True)
class Wish:
    """What the challenger asked for. The server's settings give the rest."""

    length: int | None = None
    rated: bool | None = None
    pace: Pace | None = None
    thread: bool | None = None
    ahead: bool = True
    variant: Variant | None = None
    clock: tuple[float, float] | None = None
    coached: bool = False
    start: State | None = None
    """Against the computer, a position to play on from, in which the challenger has seat 0."""


QUICK_GAME = Wish(1, rated=False, pace=Pace.DAILY, variant=Variant.BACKGAMMON, coached=True)
"""Its pace needs no Ready, and leaves a beginner time to think."""


async def agree_terms(work: UnitOfWork, guild_id: int | None, wish: Wish) -> Terms:
    usual = await servers.settings(work.tx, guild_id)
    # Whoever names a length wants a match or a single game, even where money play is usual.
    variant = wish.variant or (usual.variant if wish.length is None else usual.match_variant)
    length = variant.rules(usual.length if wish.length is None else wish.length).length
    pace, because = wish.pace or (pace_for(wish.clock) if wish.clock else usual.pace), None
    if wish.clock:
        require_sensible(wish.clock, pace)
    if wish.rated is not False and not variant.has_matches:
        because = Unrated.MONEY
    elif wish.rated is not False and not length:
        because = Unrated.SINGLE_GAME
    elif wish.rated is not False and pace is Pace.UNTIMED:
        because = Unrated.UNTIMED
    rated = wish.rated is not False and not because
    thread = usual.threads or bool(wish.thread)
    terms = Terms(length, rated, because, pace, thread=thread, ahead=wish.ahead, variant=variant)
    return replace(terms, clock=wish.clock, coached=wish.coached)


def computer_at(bot_id: int, level: Level) -> Person:
    return Person(bot_id, f"Computer ({level})")  # For files. A screen words it anew.


async def start_with_computer(
    work: UnitOfWork,
    place: Place,
    challenger: Person,
    bot_id: int,
    level: Level,
    wish: Wish,
    replying: bool = True,
) -> Update:
    """Start at once and unrated. It has a clock only if one is named, which then needs no claim."""
    if why_off := work.core.analyst.why_off:
        raise RefusedError(why_off)
    await channels.require_allowed(work, place)
    player = await players.find(work.tx, challenger.user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    if sum(bool(stored.terms.level) for stored in live) >= MOST_WITH_COMPUTER:
        raise RefusedError(ChallengeRefusal.TOO_MANY_WITH_COMPUTER, count=MOST_WITH_COMPUTER)
    terms = await agree_terms(work, place.guild_id, replace(wish, rated=False))
    because = Unrated.COMPUTER if wish.rated else None
    terms = replace(terms, unrated_because=because, level=level)
    terms = replace(terms, forfeits=True) if wish.clock else replace(terms, pace=Pace.UNTIMED)
    if wish.start:
        start = Match.replay(wish.start.rules, [beginning_from(wish.start)]).state
        if wish.start.is_over:
            raise RuleError(RuleRefusal.GAME_OVER)
        terms = replace(terms, start=start, length=start.rules.length, variant=start.rules.variant)
    computer = computer_at(bot_id, level)
    stored = await starts.create(work, place, (challenger, computer), terms, at_once=True)
    return await saving.save(work, stored, replying=replying)


async def issue(
    work: UnitOfWork,
    place: Place,
    challenger: Person,
    opponent_id: int | None,
    wish: Wish,
    replying: bool = True,
    *,
    seek: bool = False,
) -> Challenge:
    """Make a challenge. With no opponent, it is open to whoever accepts first."""
    if place.guild_id is None:
        raise RefusedError(ChallengeRefusal.SERVERS_ONLY)
    if opponent_id == challenger.user_id:
        raise RefusedError(ChallengeRefusal.ONESELF)
    if wish.thread and place.parent_id is None and place.why_no_thread:
        raise place.why_no_thread.refusal(
            ChannelRefusal.NO_THREADS, ChannelRefusal.THREADS_FORBIDDEN
        )
    await channels.require_allowed(work, place)
    await work.tx.lock_server(place.guild_id)
    await _require_welcome(work, challenger.user_id, opponent_id)
    terms = await agree_terms(work, place.guild_id, wish)
    challenge = Challenge(
        id=0,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        challenger_id=challenger.user_id,
        challenger_name=challenger.name,
        opponent_id=opponent_id,
        terms=terms,
        made_at=work.now,
        lapses_at=work.now + (10 * MINUTE if terms.pace is Pace.LIVE else 7 * DAY),
        seek=seek,
    )
    await servers.enrol(work.tx, place.guild_id)
    await challenges.add(work.tx, challenge)
    await _set_job(work, challenge, work.now + WAIT_FOR_REPLY * replying)
    await _tell_pages(work, challenge)
    return challenge


@query
async def is_newcomer(work: UnitOfWork, user_id: int, fewer_than: int = FIRST_MATCHES) -> bool:
    player = await players.find(work.tx, user_id)
    return not (player and await matches.has_played(work.tx, player.id, fewer_than))


@query
async def pair_record(work: UnitOfWork, challenge: Challenge) -> tuple[int, int]:
    """Count the challenger's wins over the opponent, and the opponent's."""
    if not challenge.opponent_id:
        return 0, 0
    pair = challenge.challenger_id, challenge.opponent_id
    count = hooks.PAIR_RECORD.one(work.core)
    return await count(work.tx, challenge.guild_id, pair, challenge.terms.variant)


@query
async def open_for(work: UnitOfWork, user_id: int) -> list[Challenge]:
    """List those that the user has made or is asked to answer, the newest first."""
    theirs = await challenges.involving(work.tx, user_id)
    still_open = [one for one in theirs if not one.answer and one.lapses_at > work.now]
    return sorted(still_open, key=lambda one: -one.id)


async def _require_welcome(work: UnitOfWork, challenger_id: int, opponent_id: int | None) -> None:
    if opponent_id and challenger_id in await players.blocked_by(work.tx, opponent_id):
        raise RefusedError(ChallengeRefusal.BLOCKED)
    same, in_all = await challenges.unaccepted(work.tx, challenger_id, opponent_id, work.now - DAY)
    if same >= TO_ONE_PERSON:
        kind = ChallengeRefusal.TOO_MANY_TO_ONE if opponent_id else ChallengeRefusal.TOO_MANY_OPEN
        raise RefusedError(kind, count=TO_ONE_PERSON)
    if in_all >= IN_ALL:
        raise RefusedError(ChallengeRefusal.TOO_MANY, count=IN_ALL)


async def _tell_pages(work: UnitOfWork, challenge: Challenge) -> None:
    """The page of a match that the two have lately finished shows it as a rematch."""
    if work.core.site and challenge.opponent_id:
        player = await players.find(work.tx, challenge.opponent_id)
        for played in await matches.finished_of(work.tx, player.id, _LATELY) if player else ():
            if played.seat_of(challenge.challenger_id) is not None:
                work.changed[played.id] = None


async def _set_job(work: UnitOfWork, challenge: Challenge, due: float) -> None:
    await jobs.schedule(work.tx, CHALLENGE_JOB, challenge.id, challenge.guild_id, due)


@transaction
async def note_message(work: UnitOfWork, challenge_id: int, message_id: int | None) -> None:
    """Note its message. None if it cannot be posted."""
    if challenge := await challenges.lock(work.tx, challenge_id):
        challenge.message_id = message_id
        if message_id is None:
            challenge.answer = challenge.answer or Answer.LAPSED
        await challenges.save(work.tx, challenge)
        await _set_job(work, challenge, work.now if challenge.answer else challenge.lapses_at)


async def _open(work: UnitOfWork, challenge_id: int) -> Challenge:
    challenge = await challenges.lock(work.tx, challenge_id)
    if challenge and challenge.answer and challenge.answer is not Answer.LAPSED:
        raise RefusedError(ChallengeRefusal[challenge.answer.name])
    if challenge is None or challenge.answer or challenge.lapses_at <= work.now:
        raise RefusedError(ChallengeRefusal.NOT_OPEN)
    return challenge


async def _close(work: UnitOfWork, challenge: Challenge, answer: Answer, *, shown: bool) -> None:
    """Close a challenge. Unless the caller sees that this is `shown`, the job edits it."""
    challenge.answer = answer
    await challenges.save(work.tx, replace(challenge, message_id=None) if shown else challenge)
    # The row counts towards the limits for a day, and is then deleted.
    await _set_job(work, challenge, max(work.now, challenge.made_at + DAY) if shown else work.now)
    await _tell_pages(work, challenge)


def _require_opponent(challenge: Challenge, user_id: int) -> None:
    if user_id == challenge.challenger_id:
        raise RefusedError(ChallengeRefusal.OWN)
    if challenge.opponent_id not in (None, user_id):
        raise RefusedError(ChallengeRefusal.FOR_ANOTHER)


async def take_up(
    work: UnitOfWork,
    place: Place,
    challenge_id: int,
    opponent: Person,
    *,
    on_message: bool = True,
    replying: bool = True,
) -> Update:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, opponent.user_id)
    if opponent.user_id in await players.blocked_by(work.tx, challenge.challenger_id):
        raise RefusedError(ChallengeRefusal.BLOCKED_FROM_ACCEPTING)
    await channels.require_allowed(work, place)
    await _close(work, challenge, Answer.ACCEPTED, shown=on_message)
    challenger = Person(challenge.challenger_id, challenge.challenger_name)
    at_once = work.now - challenge.made_at <= _AT_ONCE
    stored = await starts.create(
        work, place, (challenger, opponent), challenge.terms, at_once=at_once
    )
    return await saving.save(work, stored, replying=replying)


make = transaction(issue)
play_computer = transaction(start_with_computer)
_take_up = transaction(take_up)


async def accept(
    core: Core, place: Place, challenge_id: int, opponent: Person, *, in_discord: bool = True
) -> Update:
    """Start the match. If the challenger has left or cannot see it, withdraw it instead."""
    challenger_id = await _challenger(core, challenge_id, opponent.user_id)
    try:
        await access.require_opponent(core, place, challenger_id)
    except RefusedError:
        await transaction(call_off)(core, challenge_id, challenger_id)
        raise RefusedError(ChallengeRefusal.CHALLENGER_GONE) from None
    return await _take_up(
        core, place, challenge_id, opponent, on_message=in_discord, replying=in_discord
    )


@transaction
async def _challenger(work: UnitOfWork, challenge_id: int, user_id: int) -> int:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, user_id)
    return challenge.challenger_id


@transaction
async def decline(work: UnitOfWork, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, user_id)
    await _close(work, challenge, Answer.DECLINED, shown=True)
    return challenge


@transaction
async def withdraw(work: UnitOfWork, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    if user_id != challenge.challenger_id:
        raise RefusedError(ChallengeRefusal.NOT_OWN)
    await _close(work, challenge, Answer.WITHDRAWN, shown=True)
    return challenge


async def call_off(work: UnitOfWork, challenge_id: int, user_id: int) -> None:
    challenge = await _open(work, challenge_id)
    if user_id == challenge.challenger_id:
        await _close(work, challenge, Answer.WITHDRAWN, shown=False)
    else:
        _require_opponent(challenge, user_id)
        await _close(work, challenge, Answer.DECLINED, shown=False)


@transaction
async def catch_up(work: UnitOfWork, challenge_id: int) -> Challenge | None:
    """Returns it if its message is to be posted, or closed. A day after that it is deleted."""
    challenge = await challenges.lock(work.tx, challenge_id)
    if challenge is None:
        return None
    if not challenge.answer and challenge.lapses_at > work.now:
        if challenge.message_id is None:
            return challenge
        await _set_job(work, challenge, challenge.lapses_at)
    elif challenge.answer and challenge.made_at + DAY <= work.now and not challenge.message_id:
        await challenges.delete(work.tx, challenge_id)
    else:
        await _close(work, challenge, challenge.answer or Answer.LAPSED, shown=True)
        return challenge
    return None


async def seek(core: Core, place: Place, seeker: Person, wish: Wish) -> Challenge | Update:
    """Start a match here with a like seeker who can come, or else post an open challenge."""
    can_come: dict[int, bool] = {}
    while isinstance(made := await _seek(core, place, seeker, wish, can_come), _Unsure):
        can_come[made.user_id] = not await access.why_unreachable(core, place, made.user_id)
    return made


@dataclass(frozen=True, slots=True)
class _Unsure:
    """Discord must be asked about this seeker, and no transaction waits for it."""

    user_id: int


@transaction
async def _seek(
    work: UnitOfWork, place: Place, seeker: Person, wish: Wish, can_come: Mapping[int, bool]
) -> Challenge | Update | _Unsure:
    assert place.guild_id
    await channels.require_allowed(work, place)
    await work.tx.lock_server(place.guild_id)
    terms = await agree_terms(work, place.guild_id, wish)
    alike = [
        one
        for one in await stored_challenges.seeks(work.tx, place.guild_id, work.now)
        if replace(one.terms, thread=terms.thread) == terms
    ]
    for one in alike:
        if one.challenger_id == seeker.user_id:
            raise RefusedError(ChallengeRefusal.ALREADY_SEEKING, channel=f"<#{one.channel_id}>")
    user_ids = [seeker.user_id, *(one.challenger_id for one in alike)]
    ratings = await hooks.RATINGS.one(work.core)(work.tx, place.guild_id, user_ids, terms.variant)
    blocked = await players.blocked_by(work.tx, seeker.user_id)
    # Among equals, whoever has waited longest.
    for one in sorted(
        alike, key=lambda one: abs(ratings[one.challenger_id] - ratings[seeker.user_id])
    ):
        other = one.challenger_id
        if other in blocked or seeker.user_id in await players.blocked_by(work.tx, other):
            continue
        if other not in can_come:
            return _Unsure(other)
        if can_come[other]:
            return await take_up(work, place, one.id, seeker, on_message=False)
    return await issue(work, place, seeker, None, wish, seek=True)


@query
async def in_play(
    work: UnitOfWork, guild_id: int, before: int | None, limit: int
) -> list[MatchView]:
    """The newest first, from below that match's number."""
    found = await matches.live_before(work.tx, guild_id, before, limit)
    return [lookup.view_of(work, stored) for stored in found]
