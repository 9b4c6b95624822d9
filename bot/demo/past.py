"""The demo club's past, which its members really play from a seed."""

from collections.abc import Sequence
from random import Random

import simcord

from bot.analysis.levels import Depth
from bot.core.clock import DAY, HOUR
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, transaction
from bot.engine.plays import Play
from bot.members.model import Pace
from bot.play import archive, lookup, saving, starts
from bot.play.model.actions import Begin, Decision, Move, Participant, Referee
from bot.play.model.matches import PublicMatch
from bot.play.model.terms import Terms
from bot.play.step import step
from bot.study import reports

MATCHES = 28
_APART = 17 * HOUR
BEGAN = MATCHES * _APART + DAY / 2
"""So many seconds ago."""
_ANALYSED = 2


def _worth(play: Play) -> float:
    """Rate a play by rules of thumb, so that no engine is needed."""
    after = play.after
    held = sum(count > 1 for count in after.points[1:9])
    blots = sum(count == 1 for count in after.points[1:19]) if after.contact else 0
    behind = sum(point > 6 and count * point for point, count in after.checkers.items())
    return 3 * held - 2 * blots + 2 * after.off + after.turned().pips / 5 - behind / 20


def _action(match: PublicMatch, chance: Random, carelessness: float) -> Decision | Move:
    state = match.match.state
    if not state.dice:
        return Decision.ROLL
    return Move(max(state.plays, key=lambda one: _worth(one) + chance.gauss(0, carelessness)).steps)


@transaction
async def _play(
    work: UnitOfWork, place: Place, pair: Sequence[Person], ranks: Sequence[int], chance: Random
) -> int:
    """Play a whole match by the bot's own steps. Nothing of it is posted."""
    terms, seed = Terms(1, rated=True, pace=Pace.DAILY), f"{chance.getrandbits(256):064x}"
    stored = await starts.create(work, place, (pair[0], pair[1]), terms, at_once=True, seed=seed)
    stored = step(work, stored, Referee(), Begin(stored.id))
    while not stored.match.over:
        seat = stored.match.state.decider
        action = _action(stored, chance, 0.3 + ranks[seat] / 2)
        stored = step(work, stored, Participant(pair[seat].user_id), action)
    stored.outbox.notices = ()
    return (await saving.save(work, stored)).view.id


class Calendar:
    """A clock that can be set back."""

    def __init__(self, core: Core) -> None:
        self.ago, now = 0.0, core.clock
        core.clock = lambda: now() - self.ago


async def play(core: Core, channel: simcord.ChannelHandle, members: Sequence[Person]) -> None:
    """Fill the leaderboard. The earlier a member is in the list, the better they play."""
    assert channel.guild
    chance, calendar, place = Random(1), Calendar(core), Place(channel.guild.id, channel.id)
    scripted, core.dice, played = core.dice, None, []
    for number in range(MATCHES):
        calendar.ago = BEGAN - number * _APART
        ranks = number % len(members), (number + 1 + number // len(members)) % len(members)
        played.append(await _play(core, place, [members[rank] for rank in ranks], ranks, chance))
    calendar.ago, core.dice = 0, scripted
    for match_id in [] if core.analyst.why_off else played[-_ANALYSED:]:
        user_id = (await lookup.view(core, match_id)).players[0].user_id
        assert user_id
        own = await archive.fetch_own(core, user_id, match_id)
        assert own
        report = await core.analyst.analyse(own.games, Depth.QUICK, user_id, lambda *_: None)
        await reports.keep_for_match(core, match_id, report)
