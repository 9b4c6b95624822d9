"""Making and answering challenges."""

from dataclasses import dataclass

from bot.competition.clocks import DAY, MINUTE, Pace
from bot.errors import RefusedError
from bot.model.challenges import Answer, Challenge
from bot.model.matches import StoredMatch
from bot.model.players import Person
from bot.model.servers import Place
from bot.model.terms import Terms
from bot.services.core import UnitOfWork, transaction
from bot.services.play import channels, sessions, starts
from bot.storage import blocks, challenges, jobs, servers

LAPSE_JOB = "challenge"

# Challenges in 24 hours that were not accepted. Accepted ones bother nobody.
TO_ONE_PERSON = 5
IN_ALL = 20
_AT_ONCE = MINUTE
_NOT_OPEN = "That challenge is no longer open. Make a new one with `/challenge`."


@dataclass(frozen=True, slots=True)
class Wish:
    """What the challenger asked for. The server's settings give the rest."""

    length: int | None = None
    rated: bool | None = None
    pace: Pace | None = None
    thread: bool | None = None


async def agree_terms(work: UnitOfWork, guild_id: int | None, wish: Wish) -> Terms:
    usual = await servers.settings(work.tx, guild_id)
    length = usual.length if wish.length is None else wish.length
    pace, because = wish.pace or usual.pace, None
    if wish.rated is not False and not length:
        because = "a single game for points never is"
    elif wish.rated is not False and pace is Pace.UNTIMED:
        because = "an untimed match never is"
    rated = wish.rated is not False and not because
    return Terms(length, rated, because, pace, thread=usual.threads or bool(wish.thread))


@transaction
async def make(
    work: UnitOfWork, place: Place, challenger: Person, opponent_id: int | None, wish: Wish
) -> Challenge:
    """With no opponent, it is open to whoever accepts first."""
    if place.guild_id is None:
        raise RefusedError(
            "Challenge your friend in a server that you share, or play me with `level`."
        )
    if opponent_id == challenger.user_id:
        raise RefusedError("You can't challenge yourself. Pick a friend as the opponent.")
    if wish.thread and place.parent_id is None and place.why_no_thread:
        raise RefusedError(f"You asked for a thread, but {place.why_no_thread}")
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
    )
    await servers.enrol(work.tx, place.guild_id)
    await challenges.add(work.tx, challenge)
    await jobs.schedule(work.tx, LAPSE_JOB, challenge.id, place.guild_id, challenge.lapses_at)
    return challenge


async def _require_welcome(work: UnitOfWork, challenger_id: int, opponent_id: int | None) -> None:
    if opponent_id and challenger_id in await blocks.blocked_by(work.tx, opponent_id):
        raise RefusedError("That player takes no challenges from you.")
    same, in_all = await challenges.unaccepted(work.tx, challenger_id, opponent_id, work.now - DAY)
    if same >= TO_ONE_PERSON:
        what = "challenges to that player" if opponent_id else "open challenges"
        limit = f"{TO_ONE_PERSON} {what}"
    elif in_all >= IN_ALL:
        limit = f"{IN_ALL} challenges"
    else:
        return
    raise RefusedError(
        f"You have made {limit} in 24 hours that were not accepted, which is the limit. "
        "Wait for an answer, or try again tomorrow."
    )


def rematch_of(stored: StoredMatch, user_id: int) -> tuple[int, Wish]:
    """The same opponent, on the same terms."""
    seat, terms = stored.seat_of(user_id), stored.terms
    if seat is None:
        raise RefusedError("Only its players can ask for a rematch. Try `/challenge`.")
    opponent_id = stored.players[1 - seat].user_id
    if opponent_id is None:
        raise RefusedError("That opponent has left. Find another with `/challenge`.")
    return opponent_id, Wish(terms.length, terms.rated or bool(terms.unrated_because), terms.pace)


@transaction
async def note_message(work: UnitOfWork, challenge_id: int, message_id: int) -> None:
    if challenge := await challenges.lock(work.tx, challenge_id):
        challenge.message_id = message_id
        await challenges.save(work.tx, challenge)


async def _open(work: UnitOfWork, challenge_id: int) -> Challenge:
    challenge = await challenges.lock(work.tx, challenge_id)
    if challenge and challenge.answer not in (None, Answer.LAPSED):
        raise RefusedError(f"That challenge has already been {challenge.answer}.")
    if challenge is None or challenge.lapses_at <= work.now:
        raise RefusedError(_NOT_OPEN)
    return challenge


async def _close(work: UnitOfWork, challenge: Challenge, answer: Answer) -> None:
    challenge.answer = answer
    await challenges.save(work.tx, challenge)
    # The row counts towards the limits for a day, and is then deleted.
    due = max(work.now, challenge.made_at + DAY)
    await jobs.schedule(work.tx, LAPSE_JOB, challenge.id, challenge.guild_id, due)


def _require_opponent(challenge: Challenge, user_id: int) -> None:
    if user_id == challenge.challenger_id:
        raise RefusedError(
            "This is your own challenge. You can wait for an answer, or withdraw it."
        )
    if challenge.opponent_id not in (None, user_id):
        raise RefusedError("This challenge is for someone else. Make your own with `/challenge`.")


@transaction
async def accept(
    work: UnitOfWork, place: Place, challenge_id: int, opponent: Person
) -> StoredMatch:
    challenge = await _open(work, challenge_id)
    # After a backup is restored, an old button can carry the key of someone else's challenge.
    if challenge.channel_id != place.channel_id:
        raise RefusedError(_NOT_OPEN)
    _require_opponent(challenge, opponent.user_id)
    if opponent.user_id in await blocks.blocked_by(work.tx, challenge.challenger_id):
        raise RefusedError("That player takes no matches with you.")
    await channels.require_allowed(work, place)
    await _close(work, challenge, Answer.ACCEPTED)
    challenger = Person(challenge.challenger_id, challenge.challenger_name)
    at_once = work.now - challenge.made_at <= _AT_ONCE
    stored = await starts.create(
        work, place, (challenger, opponent), challenge.terms, at_once=at_once
    )
    await sessions.save(work, stored)
    return stored


@transaction
async def decline(work: UnitOfWork, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, user_id)
    await _close(work, challenge, Answer.DECLINED)
    return challenge


@transaction
async def withdraw(work: UnitOfWork, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    if user_id != challenge.challenger_id:
        raise RefusedError("Only the challenger can withdraw a challenge.")
    await _close(work, challenge, Answer.WITHDRAWN)
    return challenge


@transaction
async def lapse(work: UnitOfWork, challenge_id: int) -> Challenge | None:
    """Returns the challenge if it has just lapsed. One that was already closed is deleted."""
    challenge = await challenges.lock(work.tx, challenge_id)
    if challenge is None or challenge.answer:
        await challenges.delete(work.tx, challenge_id)
        return None
    await _close(work, challenge, Answer.LAPSED)
    return challenge
