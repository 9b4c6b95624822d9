"""The part of tournaments and leagues in exporting and erasing a person's data."""

from dataclasses import asdict
from typing import Any

from bot.core.work import UnitOfWork
from bot.members.model import Player
from bot.tournaments import entering, saving, seasons
from bot.tournaments.model import Entrant, Tournament
from bot.tournaments.store import leagues, tournaments


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {
        "tournaments": [
            _part_in(tournament, player)
            for tournament in await tournaments.of_player(work.tx, player.id)
        ],
        "leagues": [
            {"guild_id": league.guild_id, "league": league.name} | asdict(member)
            for league in await leagues.of_player(work.tx, player.id)
            for member in league.members
            if member.player_id == player.id
        ],
    }


def _seed(tournament: Tournament, player: Player) -> int:
    return [entry.player_id for entry in tournament.entries].index(player.id) + 1


def _part_in(tournament: Tournament, player: Player) -> dict[str, Any]:
    seed = _seed(tournament, player)
    return {
        "guild_id": tournament.guild_id,
        "tournament": tournament.occasion().name,
        "name": tournament.entry(seed).name,
        "seed": seed,
        "seed_set_by_a_director": tournament.entry(seed).fixed_seed,
        "checked_in": tournament.entry(seed).checked_in,
        "withdrawn": seed in tournament.draw.gone,
        "champion": tournament.champion_id == player.id,
        "pairings": [
            {"round": one.round, "match": one.match_id, "won": one.winner == seed}
            | {"bracket": one.bracket.name.lower(), "absent": seed in one.absent}
            for one in tournament.draw.of_player(seed)
        ],
    }


async def erase(work: UnitOfWork, player: Player) -> bool:
    """Erase a player from one event. Their line stays in its table, without a name."""
    for league in await leagues.of_player(work.tx, player.id, lock=True):
        league.members = [one for one in league.members if one.player_id != player.id]
        await seasons.save(work, league)
        return True
    if (key := await tournaments.one_naming(work.tx, player.id)) is None:
        return False
    tournament = await tournaments.by_id(work.tx, key, lock=True)
    if tournament and any(entry.player_id == player.id for entry in tournament.entries):
        seed = _seed(tournament, player)
        tournament.entries[seed - 1] = Entrant(player.id, tournament.entry(seed).user_id, "")
        await tournaments.save_entries(work.tx, tournament)
        await entering.take_out(work, tournament, seed)
        await saving.save(work, tournament)
    return True
