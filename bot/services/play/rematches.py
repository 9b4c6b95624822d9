"""Playing the same opponent again, on the same terms."""

from bot.analysis.levels import Level
from bot.errors import RefusedError
from bot.model.challenges import Challenge
from bot.model.players import Person
from bot.model.servers import Place
from bot.model.views import Update
from bot.services.core import UnitOfWork, transaction
from bot.services.play import challenges, lookup
from bot.services.play.challenges import Wish
from bot.services.play.refusals import ChallengeRefusal, MatchRefusal
from bot.storage import challenges as stored_challenges
from bot.storage import matches


@transaction
async def ask(
    work: UnitOfWork, match_id: int, asker: Person, here: Place | None = None
) -> Challenge | Update:
    """Challenges the opponent, or starts the match if they have asked too.

    `here` is where a screen will reply in Discord. Without it, jobs post in the match's channel.
    """
    played = await lookup.by_id(work, match_id, lock=True)
    seat, terms, replying = played.seat_of(asker.user_id), played.terms, here is not None
    if seat is None:
        raise RefusedError(ChallengeRefusal.REMATCH_OF_OTHERS)
    if played.ended_at is None:
        raise RefusedError(MatchRefusal.STILL_IN_PLAY)
    opponent = played.players[1 - seat]
    if opponent.user_id is None:
        raise RefusedError(ChallengeRefusal.OPPONENT_LEFT)
    for live in await matches.live_of(work.tx, played.players[seat].id):
        same = live.guild_id == played.guild_id and live.terms.level == terms.level
        since = live.id > played.id and live.started_at >= played.ended_at
        if same and since and opponent in live.players and not live.terms.occasion:
            raise RefusedError(ChallengeRefusal.REMATCH_BEGUN, match=live.id)

    channel_id = played.channel_id or played.parent_id or 0
    place = here or Place(played.guild_id, channel_id, played.channel_id and played.parent_id)
    rated = terms.rated or bool(terms.unrated_because)
    wish = Wish(terms.length, rated, terms.pace, ahead=terms.ahead is not False)
    if terms.level:
        return await challenges.start_with_computer(
            work, place, asker, opponent.user_id, Level(terms.level), wish, replying
        )
    for asked in await stored_challenges.involving(work.tx, asker.user_id):
        between = {asked.challenger_id, asked.opponent_id} == {asker.user_id, opponent.user_id}
        alike = (asked.terms.length, asked.terms.pace) == (terms.length, terms.pace)
        is_open = (
            not asked.answer and played.ended_at <= asked.made_at and work.now < asked.lapses_at
        )
        if between and alike and is_open and asked.channel_id == place.channel_id:
            if asked.challenger_id == asker.user_id:
                raise RefusedError(ChallengeRefusal.REMATCH_ASKED)
            return await challenges.take_up(
                work, place, asked.id, asker, on_message=False, replying=replying
            )
    return await challenges.issue(work, place, asker, opponent.user_id, wish, replying)
