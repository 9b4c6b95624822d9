"""How a player's play has changed, over their analysed matches in every server."""

from dataclasses import dataclass

from bot.analysis.progress import Course, Weakness, weaknesses
from bot.analysis.topics import Topic
from bot.core.work import UnitOfWork, query
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.store import players
from bot.study import hooks
from bot.study.refusals import StudyRefusal
from bot.study.store import performances

RECENT = 100
"""Matches. What went wrong before those is no guide to what needs practice."""


@dataclass(frozen=True, slots=True)
class Progress:
    variant: Variant | None
    """The only one that counts, if any."""
    times: list[float]
    """Of each match that counts, the oldest first."""
    checker: Course
    cube: Course
    has_cube: bool
    """Whether any of them was played with one."""
    weaknesses: dict[Topic, Weakness]
    """In the recent ones."""
    mixed: bool
    """Whether they are of several variants."""
    assisted: int
    """How many are left out for that."""
    puzzles: list[Topic]
    """The kinds of which the player has any."""
    has_uploads: bool


@query
async def of(work: UnitOfWork, user_id: int, variant: Variant | None) -> Progress:
    player = await players.find(work.tx, user_id)
    history = await performances.history(work.tx, player.id) if player else []
    played = [one for one in history if variant in (None, one.variant)]
    if not (player and played):
        none = work.core.analyst.why_off or StudyRefusal.NO_PROGRESS
        raise RefusedError(StudyRefusal.NONE_OF_THAT_KIND if history else none)
    practised = await hooks.PRACTICE.one(work.core).topics_of(work.tx, player.id, Topic, variant)
    own = [one for one in played if not one.assisted]
    return Progress(
        variant=variant,
        times=[one.played_at for one in own],
        checker=Course.of([(one.checker_lost, one.checker_decisions) for one in own]),
        cube=Course.of([(one.cube_lost, one.cube_decisions) for one in own]),
        has_cube=any(Variant(name).rules(0).has_cube for name in {one.variant for one in played}),
        weaknesses=weaknesses(
            await performances.latest_topics(work.tx, player.id, variant, RECENT)
        ),
        mixed=len({one.variant for one in own}) > 1,
        assisted=len(played) - len(own),
        puzzles=list(map(Topic, practised)),
        has_uploads=bool(await performances.uploads_of(work.tx, user_id)),
    )
