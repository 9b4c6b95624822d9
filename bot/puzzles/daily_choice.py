"""Choosing a daily puzzle: a position with one clearly best answer, new to the server."""

import random
from collections.abc import AsyncIterator, Iterable

from bot.analysis.advice import CubeAdvice
from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.core.database.documents import from_json
from bot.core.places import AudienceOf
from bot.core.work import Core, UnitOfWork, query
from bot.puzzles import starters
from bot.puzzles.model import Series
from bot.puzzles.store import daily
from bot.puzzles.store.daily import Source
from bot.study.store import reports

CLEAR_LEAD = 0.04
"""In equity, over every other answer."""
_NEWEST_MATCHES = 200
_MOST_TRIED = 25


async def choose(core: Core, series: Series, audience: AudienceOf) -> Mistake | None:
    """Choose a mistake from the server's matches, or else a starter while any is left."""
    if own := await _own_mistake(core, series, audience):
        return own
    left = await _unused_starters(core, series.guild_id)
    return random.choice(left) if left else None


async def _own_mistake(core: Core, series: Series, audience: AudienceOf) -> Mistake | None:
    """Choose one. A report knows only two of the answers, so the engine looks at the others."""
    tried, guild_id = 0, series.guild_id
    async for mistake in _candidates(core, series, audience):
        advice = await core.analyst.advise(mistake.state, guild_id, mistake.made)
        anew = mistake.judged_anew(mistake.made, advice)
        losses = [] if isinstance(advice, CubeAdvice) else [one.loss for one in advice.plays[1:]]
        if mistake.same(anew.best, mistake.best) and min([anew.loss, *losses]) >= CLEAR_LEAD:
            return mistake if mistake.figures else anew
        if (tried := tried + 1) >= _MOST_TRIED:
            break
    return None


async def _candidates(core: Core, series: Series, audience: AudienceOf) -> AsyncIterator[Mistake]:
    """Yield mistakes only from matches that all who see the puzzle could have watched."""
    guild_id, readers = series.guild_id, await audience(series.channel_id, None)
    sources = await _sources(core, guild_id)
    for source in random.sample(sources, len(sources)):
        # In this order, as asking about a thread takes a request to Discord.
        unused = await _unused(core, guild_id, source.report_id)
        watchers = await audience(source.channel_id, source.parent_id) if unused else None
        if watchers and readers and watchers.includes(readers):
            for mistake in random.sample(unused, len(unused)):
                yield mistake


@query
async def _sources(work: UnitOfWork, guild_id: int) -> list[Source]:
    return await daily.sources(work.tx, guild_id, _NEWEST_MATCHES)


@query
async def _unused(work: UnitOfWork, guild_id: int, report_id: int) -> list[Mistake]:
    stored = await reports.by_id(work.tx, report_id)
    fitting = [
        mistake
        for mistake in (from_json(Report, stored.text).mistakes if stored else ())
        # With a beaver there is a third answer, which the loss does not tell of.
        if mistake.loss >= CLEAR_LEAD and not mistake.state.may_beaver
    ]
    return await _never_asked(work, guild_id, fitting)


@query
async def _unused_starters(work: UnitOfWork, guild_id: int) -> list[Mistake]:
    return await _never_asked(work, guild_id, starters.load())


async def _never_asked(
    work: UnitOfWork, guild_id: int, mistakes: Iterable[Mistake]
) -> list[Mistake]:
    by_position = {mistake.state.position.id: mistake for mistake in mistakes}
    used = await daily.used(work.tx, guild_id, by_position)
    return [mistake for position, mistake in by_position.items() if position not in used]
