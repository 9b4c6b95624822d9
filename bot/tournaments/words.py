"""A tournament's terms, and how it and its players stand. Each screen escapes the names."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_time

from bot.language import N_, _, duration, ngettext, say, spoken
from bot.play.model.terms import Bracket
from bot.play.words.terms import pace_of, round_name, unusual
from bot.tournaments.model import LeagueConditions, Stage, Tournament
from bot.tournaments.rules import knockout
from bot.tournaments.rules.absences import Absence, absence, is_walkover, why_gone
from bot.tournaments.rules.divisions import exchanged
from bot.tournaments.rules.draws import Draw, Format, Pairing, Seed
from bot.tournaments.rules.tiebreaks import TableLine
from bot.tournaments.seasons import Overview

Named = Callable[[Seed], str]

_TERMS = {
    (Format.KNOCKOUT, True): N_("Knockout of rated {length}-point matches"),
    (Format.KNOCKOUT, False): N_("Knockout of unrated {length}-point matches"),
    (Format.DOUBLE_ELIMINATION, True): N_("Double elimination of rated {length}-point matches"),
    (Format.DOUBLE_ELIMINATION, False): N_("Double elimination of unrated {length}-point matches"),
    (Format.ROUND_ROBIN, True): N_("Round robin of rated {length}-point matches"),
    (Format.ROUND_ROBIN, False): N_("Round robin of unrated {length}-point matches"),
    (Format.SWISS, True): N_("Swiss of rated {length}-point matches"),
    (Format.SWISS, False): N_("Swiss of unrated {length}-point matches"),
}
RANKED_BY = {
    Format.SWISS: N_(
        "Ranked by wins (a bye is one), then B (Buchholz: the wins of all opponents), "
        "then H (wins over those still level), then seed (#)."
    ),
    Format.ROUND_ROBIN: N_(
        "Ranked by wins, then H (wins over those level on wins), then SB "
        "(Sonneborn-Berger: the wins of beaten opponents), then seed (#)."
    ),
}
_ABSENCES = {
    Absence.BYE: N_("bye"),
    Absence.VACANT: N_("no opponent left"),
    Absence.NO_SHOW: N_("did not turn up"),
    Absence.WITHDRAWN: N_("withdrew"),
}
# While the division is played, and once it is over.
_MOVES = {
    1: ("▲", N_("promotion place"), N_("promoted")),
    -1: ("▼", N_("relegation place"), N_("relegated")),
}


def name_of(tournament: Tournament) -> str:
    return tournament.occasion().name


def terms_of(tournament: Tournament) -> list[str]:
    draw, conditions = tournament.draw, tournament.conditions
    parts = [say(_TERMS[draw.format, conditions.rated], length=conditions.length)]
    if conditions.final_length:
        # Translators: The final is a match to that many points.
        parts.append(_("Final to {length}", length=conditions.final_length))
    if draw.consolation:
        parts.append(_("Consolation for the losers of round 1"))
    if tournament.timetable.repeats:
        parts.append(_("Every week"))
    pace = pace_of(conditions.pace, conditions.length, conditions.clock)
    return [" · ".join([*parts, *unusual(conditions.variant)]), pace]


def league_terms(conditions: LeagueConditions) -> str:
    if conditions.rated:
        played = _("League of rated {length}-point matches", length=conditions.length)
    else:
        played = _("League of unrated {length}-point matches", length=conditions.length)
    return " · ".join([played, *unusual(conditions.variant)])


def who_moves(overview: Overview) -> str:
    """Say how many go up and down after the latest season, or else after the first."""
    movers, draws = overview.league.conditions.movers, [one.draw for one in overview.divisions]
    sizes = [draw.size for draw in draws] or [len(members) for members in overview.line_up]
    if not sizes:
        return ngettext(
            "Between two divisions, at most {count} goes up and {count} down.",
            "Between two divisions, at most {count} go up and {count} down.",
            movers,
        )
    counts = exchanged(sizes, movers)
    up = down = sum(counts)
    if draws:  # Those who leave, join or are placed change it.
        up, down = (sum(draw.moves.count(move) for draw in draws) for move in (1, -1))
    if not (counts or down):
        return _("With one division, nobody goes up or down.")
    if len(set(counts)) == 1 and up == down == sum(counts):
        return ngettext(
            "Between two divisions, {count} goes up and {count} down.",
            "Between two divisions, {count} go up and {count} down.",
            counts[0],
        )
    # Translators: {up} and {down} are numbers of players.
    return _(
        "As things stand, in all divisions together: {up} up and {down} down.", up=up, down=down
    )


def tie_breaks(format_: Format, line: TableLine) -> str:
    if format_ is Format.SWISS:
        # Translators: Tie-breaks. Keep the letters that "Ranked by wins …" explains.
        return _("B {strength} H {level}", strength=line.strength, level=line.head_to_head)
    return _("H {level} SB {strength}", level=line.head_to_head, strength=line.strength)


def absence_name(missing: Absence) -> str:
    return say(_ABSENCES[missing])


def remarks(tournament: Tournament, place: int, line: TableLine) -> list[str]:
    """Say of a line in a table why its player is out, and what a league makes of their place."""
    draw = tournament.draw
    said = [absence_name(why_gone(draw, line.seed))] if line.gone else []
    if line.seed in draw.dropped:
        said.append(_("dropped from the league"))
    elif draw.moves and (move := _MOVES.get(draw.moves[place - 1])):
        sign, in_play, over = move
        said.append(f"{sign} {say(over if tournament.over else in_play)}")
    return said


def local_time(time: float, zone: str) -> str:
    """Write a time as a director would have typed it."""
    local = datetime.fromtimestamp(time, ZoneInfo(zone))
    return _(
        "{day} at {time}, {zone}",
        day=format_date(local, "full", spoken()),
        time=format_time(local, "short", local.tzinfo, spoken()),
        zone=zone.replace("_", " "),
    )


def no_show_rule(seconds: float) -> str:
    return _("Whoever is not ready within {time} of being called is out.", time=duration(seconds))


def winners(tournament: Tournament, named: Named) -> list[str]:
    """How it ended, or as much of that as is known."""
    said = []
    if tournament.stage is Stage.CANCELLED:
        said.append(_("This tournament was cancelled."))
    if champion := tournament.champion:
        said.append(_("🏆 {player} wins.", player=named(tournament.entries.index(champion) + 1)))
    elif tournament.stage is Stage.FINISHED:
        said.append(_("Cancelled, as nobody remains."))
    if consoled := knockout.consolation_winner(tournament.draw):
        said.append(_("{player} wins the consolation.", player=named(consoled)))
    return said


def progress(tournament: Tournament, seed: Seed, named: Named) -> str:
    """Say how far a player in a bracket has come, in a few words to follow their name."""
    draw = tournament.draw
    last = draw.of_player(seed)[-1]
    opponent, round_ = last.opponent(seed), round_name(tournament.occasion(last.spot))
    if any(seed in one.absent for one in draw.of_player(seed)) and seed in draw.gone:
        return absence_name(Absence.NO_SHOW)
    if not last.done and opponent and seed not in draw.gone:
        return _("plays {player} ({round})", player=named(opponent), round=round_)
    if tournament.stage is Stage.RUNNING and (onward := _waiting(tournament, seed, named)):
        return onward
    if missing := absence(draw, last, seed):
        return absence_name(missing)
    played = last.match_id is not None
    if last.winner and last.loser == seed and played:
        return _("lost to {player} ({round})", player=named(last.winner), round=round_)
    if last.winner != seed and (played or seed not in draw.gone):
        return _("no result ({round})", round=round_)
    if tournament.champion == tournament.entry(seed):
        return "🏆"
    if seed in draw.gone:
        return absence_name(Absence.WITHDRAWN)
    if seed == knockout.consolation_winner(draw):
        return _("won the consolation")
    return _won(draw, last, named)


def _won(draw: Draw, last: Pairing, named: Named) -> str:
    if last.bracket is Bracket.CONSOLATION and last.round == draw.rounds - 1:
        return _("had nobody to play in the consolation")
    if is_walkover(draw, last):
        return _("has a walkover")
    return _("beat {player}", player=named(last.loser)) if last.loser else _("has a bye")


def _waiting(tournament: Tournament, seed: Seed, named: Named) -> str:
    draw = tournament.draw
    if (spot := knockout.awaited(draw, seed)) is None:
        return ""
    round_, drawn = round_name(tournament.occasion(spot)), draw.by_spot()
    for feed in knockout.layout(draw)[spot]:
        if (source := drawn.get(feed.source)) and not source.done:
            first, second = map(named, source.players)
            return _(
                "waits for {first} v {second} ({round} next)",
                first=first,
                second=second,
                round=round_,
            )
    return _("waits for an opponent ({round} next)", round=round_)
