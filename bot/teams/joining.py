"""Asking for a team match, joining it, starting it and leaving it."""

from dataclasses import replace

from bot.analysis.levels import Level
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, transaction
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.members.store import players, servers
from bot.play import challenges, channels, saving, starts
from bot.play.challenges import Wish
from bot.play.model.actions import End, Referee
from bot.play.model.matches import Ending
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import Unrated
from bot.play.model.views import Update
from bot.play.refusals import MatchRefusal
from bot.play.step import step
from bot.teams import voting
from bot.teams.model import MOST_IN_A_TEAM, Teammate, team_of
from bot.teams.refusals import TeamRefusal
from bot.teams.store import teams

MOST_FOUNDED = 3
"""Live team matches of one person. They need nobody's consent, and each takes a channel."""


@transaction
async def found(
    work: UnitOfWork, place: Place, founder: Person, bot_id: int, level: Level | None, wish: Wish
) -> Update:
    """Open a team match for members to join. Without a level it has two teams."""
    if place.guild_id is None:
        raise RefusedError(TeamRefusal.SERVERS_ONLY)
    if wish.variant and not wish.variant.has_matches:
        raise RefusedError(TeamRefusal.NO_MONEY)
    if level and (why_off := work.core.analyst.why_off):
        raise RefusedError(why_off)
    await channels.require_allowed(work, place)
    await work.tx.lock_server(place.guild_id)
    player = await players.enrol(work.tx, founder.user_id)
    if len(await teams.live_founded_by(work.tx, player.id)) >= MOST_FOUNDED:
        raise RefusedError(TeamRefusal.TOO_MANY, count=MOST_FOUNDED)
    variant = wish.variant or (await servers.settings(work.tx, place.guild_id)).match_variant
    friendly = replace(wish, rated=False, variant=variant)
    terms = await challenges.agree_terms(work, place.guild_id, friendly)
    because = Unrated.TEAM if wish.rated else None
    terms = replace(terms, team=True, level=level, unrated_because=because)
    # These names are for files. A screen words them anew.
    sides = Person(bot_id, "Team White"), Person(bot_id, "Team Black")
    if level:
        sides = Person(bot_id, "Team"), challenges.computer_at(bot_id, level)
    stored = await starts.create(work, place, sides, terms, at_once=False)
    first = Teammate(player, founder.name, 0, work.now, work.now, founder=True)
    await teams.save_teammate(work.tx, stored.id, first)
    return await saving.save(work, stored, replying=True)


def _find(everyone: list[Teammate], user_id: int) -> Teammate | None:
    return next((one for one in everyone if one.player.user_id == user_id), None)


def _present(everyone: list[Teammate], user_id: int, otherwise: TeamRefusal) -> Teammate:
    if (found := _find(everyone, user_id)) is None or found.gone:
        raise RefusedError(otherwise)
    return found


def _require_room(everyone: list[Teammate], seat: Seat) -> None:
    if len(team_of(everyone, seat)) >= MOST_IN_A_TEAM:
        raise RefusedError(TeamRefusal.FULL, count=MOST_IN_A_TEAM)


async def _show(work: UnitOfWork, stored: StoredMatch) -> Update | None:
    """Have a change of the teams shown. Before the start the caller's reply does that."""
    if stored.match.game:
        await voting.show_voters(work, stored)
        return None
    stored.touched_at = work.now
    stored.outbox.outdate()
    return await saving.save(work, stored, replying=True)


@transaction
async def join(work: UnitOfWork, match_id: int, person: Person) -> tuple[Seat, Update | None]:
    """Join the smaller team. Whoever comes back after the start joins their old one."""
    stored, everyone = await voting.locked(work, match_id)
    known = _find(everyone, person.user_id)
    if known and not known.gone:
        raise RefusedError(TeamRefusal.ALREADY_IN)
    seat = min(stored.people, key=lambda one: len(team_of(everyone, one)))
    if known and stored.match.game:
        seat = known.seat
    _require_room(everyone, seat)
    player, founder = await players.enrol(work.tx, person.user_id), bool(known and known.founder)
    joined = Teammate(player, person.name, seat, work.now, work.now, founder=founder)
    await teams.save_teammate(work.tx, match_id, joined)
    return seat, await _show(work, stored)


@transaction
async def change_sides(work: UnitOfWork, match_id: int, user_id: int) -> Update:
    stored, everyone = await voting.locked(work, match_id)
    teammate = _present(everyone, user_id, TeamRefusal.JOIN_FIRST)
    if not stored.timing.unready or stored.terms.level:
        raise RefusedError(MatchRefusal.ALREADY_BEGUN)
    _require_room(everyone, 1 - teammate.seat)
    await teams.save_teammate(work.tx, match_id, replace(teammate, seat=1 - teammate.seat))
    update = await _show(work, stored)
    assert update
    return update


@transaction
async def start(work: UnitOfWork, match_id: int, user_id: int) -> Update:
    stored, everyone = await voting.locked(work, match_id)
    _present(everyone, user_id, TeamRefusal.JOIN_FIRST)
    if not stored.timing.unready:
        raise RefusedError(MatchRefusal.ALREADY_BEGUN)
    if not all(team_of(everyone, seat) for seat in stored.people):
        raise RefusedError(TeamRefusal.EMPTY_TEAM)
    for seat in (0, 1):
        starts.get_ready(work, stored, seat)
    return await saving.save(work, stored, replying=True)


async def leave(core: Core, match_id: int, user_id: int) -> tuple[Teammate, Update | None]:
    """Leave a team. The update is of a match that has yet to start, for the caller to show."""
    teammate, update = await transaction(take_out)(core, match_id, user_id)
    if update and update.view.match.game:
        await voting.go_on(core, update)
        return teammate, None
    return teammate, update


async def take_out(work: UnitOfWork, match_id: int, user_id: int) -> tuple[Teammate, Update | None]:
    """Take a member out, with their open vote. When the last one goes, the match is abandoned."""
    stored, everyone = await voting.locked(work, match_id)
    teammate = _present(everyone, user_id, TeamRefusal.NOT_IN)
    await teams.save_teammate(work.tx, match_id, replace(teammate, gone=True))
    await teams.drop_vote(work.tx, match_id, stored.match.version, teammate.player.id)
    if all(one.gone for one in everyone if one is not teammate):
        return teammate, await _abandon(work, stored)
    return teammate, await voting.count_again(work, stored) or await _show(work, stored)


@transaction
async def call_off(work: UnitOfWork, match_id: int, user_id: int) -> None:
    stored, everyone = await voting.locked(work, match_id)
    if not ((asker := _find(everyone, user_id)) and asker.founder):
        raise RefusedError(TeamRefusal.NOT_FOUNDER)
    await _abandon(work, stored)


async def _abandon(work: UnitOfWork, stored: StoredMatch) -> Update:
    return await saving.save(work, step(work, stored, Referee(), End(None, Ending.ABANDONED)))
