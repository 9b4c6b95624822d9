"""Making and answering challenges."""

from bot.services import sessions, starts
from bot.services.club import DAY, Person, Place, RefusedError, Work, transaction
from bot.storage import challenges, jobs
from bot.storage.records import Answer, Challenge, Session, Terms

LAPSE_JOB = "challenge"
DEFAULT_LENGTH = 3


def agree_terms(length: int | None, rated: bool | None) -> Terms:
    length = DEFAULT_LENGTH if length is None else length
    if length == 0 and rated is not False:
        return Terms(length, rated=False, unrated_because="a single game for points never is")
    return Terms(length, rated is not False)


@transaction
async def make(
    work: Work, place: Place, challenger: Person, opponent_id: int, terms: Terms
) -> Challenge:
    return await _make(work, place, challenger, opponent_id, terms)


@transaction
async def rematch(work: Work, place: Place, challenger: Person, match_id: int) -> Challenge:
    session = await sessions.by_id(work, match_id, lock=False)
    seat = session.seat_of(challenger.user_id)
    if seat is None:
        raise RefusedError("Only its players can ask for a rematch. Try `/challenge`.")
    opponent_id = session.players[1 - seat].user_id
    if opponent_id is None:
        raise RefusedError("That opponent has left. Find another with `/challenge`.")
    terms = session.terms
    terms = agree_terms(terms.length, terms.rated or terms.unrated_because is not None)
    return await _make(work, place, challenger, opponent_id, terms)


async def _make(
    work: Work, place: Place, challenger: Person, opponent_id: int, terms: Terms
) -> Challenge:
    if place.guild_id is None:
        raise RefusedError("Challenge your friend in a server that you share.")
    if opponent_id == challenger.user_id:
        raise RefusedError("You can't challenge yourself. Pick a friend as the opponent.")
    challenge = Challenge(
        id=0,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        challenger_id=challenger.user_id,
        challenger_name=challenger.name,
        opponent_id=opponent_id,
        terms=terms,
        made_at=work.now,
        lapses_at=work.now + 7 * DAY,
    )
    await challenges.add(work.tx, challenge)
    await jobs.schedule(work.tx, LAPSE_JOB, challenge.id, place.guild_id, challenge.lapses_at)
    return challenge


@transaction
async def note_message(work: Work, challenge_id: int, message_id: int) -> None:
    if challenge := await challenges.lock(work.tx, challenge_id):
        challenge.message_id = message_id
        await challenges.save(work.tx, challenge)


async def _open(work: Work, challenge_id: int) -> Challenge:
    challenge = await challenges.lock(work.tx, challenge_id)
    if challenge and challenge.answer not in (None, Answer.LAPSED):
        raise RefusedError(f"That challenge has already been {challenge.answer}.")
    if challenge is None or challenge.lapses_at <= work.now:
        raise RefusedError("That challenge is no longer open. Make a new one with `/challenge`.")
    return challenge


async def _close(work: Work, challenge: Challenge, answer: Answer) -> None:
    challenge.answer = answer
    await challenges.save(work.tx, challenge)


def _require_opponent(challenge: Challenge, user_id: int) -> None:
    if user_id == challenge.challenger_id:
        raise RefusedError(
            "This is your own challenge. You can wait for an answer, or withdraw it."
        )
    if user_id != challenge.opponent_id:
        raise RefusedError("This challenge is for someone else. Make your own with `/challenge`.")


@transaction
async def accept(work: Work, challenge_id: int, opponent: Person) -> Session:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, opponent.user_id)
    await _close(work, challenge, Answer.ACCEPTED)
    place = Place(challenge.guild_id, challenge.channel_id)
    challenger = Person(challenge.challenger_id, challenge.challenger_name)
    return await starts.create(work, place, (challenger, opponent), challenge.terms)


@transaction
async def decline(work: Work, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    _require_opponent(challenge, user_id)
    await _close(work, challenge, Answer.DECLINED)
    return challenge


@transaction
async def withdraw(work: Work, challenge_id: int, user_id: int) -> Challenge:
    challenge = await _open(work, challenge_id)
    if user_id != challenge.challenger_id:
        raise RefusedError("Only the challenger can withdraw a challenge.")
    await _close(work, challenge, Answer.WITHDRAWN)
    return challenge


@transaction
async def lapse(work: Work, challenge_id: int) -> Challenge | None:
    """Forget a challenge whose time is up. Returns it if nobody had answered."""
    challenge = await challenges.lock(work.tx, challenge_id)
    await challenges.delete(work.tx, challenge_id)
    if challenge is None or challenge.answer:
        return None
    challenge.answer = Answer.LAPSED
    return challenge
