"""Analysed matches by the hundred, stored as the release before `/progress` left them."""

from dataclasses import replace

from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.analysis.report import Report
from bot.core.work import transaction
from bot.play.store import matches
from bot.study.performances import file_some
from bot.study.store import reports
from tests.analysis.positions import OPENING_31, move


def mistake(state=OPENING_31, made="6/2", best="8/5 6/5", loss=0.3):
    return Mistake(1, state, move(state, made), move(state, best), loss)


def report(checker=(0.6, 30), cube=(0.0, 0), mistakes=(), **more):
    """The sums are seat 0's."""
    players = tuple(
        Performance(Errors(*play), Errors(*doubling), 0, 0)
        for play, doubling in ((checker, cube), ((0.0, 30), (0.0, 0)))
    )
    return Report(Depth.DEEP, 5, players, (0.5, 1), (0,), tuple(mistakes), **more)


async def played_again(core, texts, match_id=1):
    """A copy of that finished match for each report, an hour apart and ending now."""
    for start in range(0, len(texts), 2):  # So few that one step files them all.
        for player in await _copy(core, texts[start : start + 2], len(texts) - start, match_id):
            await file_some(core, player.id)


@transaction
async def _copy(work, texts, left, match_id):
    played = await matches.by_id(work.tx, match_id)
    events = await matches.events_of(work.tx, played)
    for number, text in enumerate(texts, 1):
        copy = replace(
            played, event_count=0, revision=0, ended_at=work.now - 3600 * (left - number)
        )
        await matches.add(work.tx, copy)
        copy.record(events)
        await matches.save(work.tx, copy, copy.ended_at)
        await reports.add_for_match(work.tx, copy.guild_id, copy.id, text, work.now)
    return played.players
