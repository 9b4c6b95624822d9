"""A tournament's results as CSV, and its matches as a zip of `.mat` files."""

from collections.abc import Sequence

from bot.chat.posts import Post, Upload
from bot.engine.record import games_of
from bot.formats.sheets.writer import write_csv
from bot.language import ENGLISH, _, speaking
from bot.play.archive import Archived
from bot.play.model.matches import Ending
from bot.play.posts.exports import mat_file, zip_file
from bot.play.words.players import player_name
from bot.tournaments.finding import Played
from bot.tournaments.model import Tournament
from bot.tournaments.rules.absences import is_walkover
from bot.tournaments.rules.draws import Format, Pairing, Seed
from bot.tournaments.rules.tiebreaks import table


def results_post(tournament: Tournament, played: Played) -> Post:
    """Attach the results. Slow, as every match is replayed: call it in a thread."""
    header = "round", "match", "player 1", "player 2", "score 1", "score 2", "winner", "ending"
    pairings = [pairing for pairing in tournament.draw.pairings if pairing.players]
    written = {
        "results.csv": write_csv(header, (_result(tournament, one, played) for one in pairings))
    }
    if not tournament.draw.format.has_bracket:
        written["standings.csv"] = _standings(tournament)
    if begun := [(view, events) for view, events in played.values() if view.match.game]:
        written["matches.zip"] = zip_file(
            mat_file(Archived(view, events, games_of(view.match.state.rules, events)))
            for view, events in begun
        ).data
    return Post(_("The results so far."), uploads=[Upload(*one) for one in written.items()])


def _name(tournament: Tournament, seed: Seed) -> str:
    # The files are data, which other programs may read.
    with speaking(ENGLISH):
        return player_name(tournament.entry(seed).name)


def _result(tournament: Tournament, pairing: Pairing, played: Played) -> list[object]:
    first, second, winner = (
        _name(tournament, seed) if seed else "" for seed in (*pairing.seeds, pairing.winner)
    )
    score: Sequence[object] = "", ""
    if pairing.match_id in played:
        view, _ = played[pairing.match_id]
        ending = str(view.ending)
        # The winner of a match that ended in any other way may well be behind.
        if view.ending is Ending.PLAYED:
            score = view.shown_score
        if pairing.winner != (None if view.winner is None else pairing.players[view.winner]):
            ending += ", but the bracket stands"
    elif not pairing.done:
        ending = "unfinished"
    elif is_walkover(tournament.draw, pairing):
        ending = "walkover"
    else:
        ending = "bye" if pairing.bye else "void"
    round_ = f"{pairing.bracket.name.lower()} {pairing.round}" if pairing.bracket else pairing.round
    return [round_, pairing.match_id, first, second, *score, winner, ending]


def _standings(tournament: Tournament) -> bytes:
    strength = "buchholz" if tournament.draw.format is Format.SWISS else "sonneborn-berger"
    header = "place", "player", "seed", "wins", "losses", "head to head", strength, "withdrawn"
    rows = []
    for place, line in enumerate(table(tournament.draw), 1):
        figures = line.seed, line.wins, line.losses, line.head_to_head, line.strength
        rows.append((place, _name(tournament, line.seed), *figures, "yes" if line.gone else ""))
    return write_csv(header, rows)
