"""A tournament's entries, table or bracket, a page at a time."""

from dataclasses import replace
from math import ceil

from bot.competition import durations, knockout
from bot.competition.clocks import DAY, MINUTE, Pace
from bot.competition.draws import Draw, Format, Seed
from bot.competition.tiebreaks import Line, table
from bot.model.tournaments import Charter, Conditions, Stage, Tournament
from bot.plurals import count
from bot.render.bracket import bracket_png
from bot.ui import words
from bot.ui.posts import Button, Post, Style, Upload, embed, illustrate, page_buttons

PAGE = 16
_USUAL_FIELD = 8

_FORMATS = {Format.KNOCKOUT: "Knockout", Format.ROUND_ROBIN: "Round robin", Format.SWISS: "Swiss"}
_FOOTERS = {
    Format.KNOCKOUT: "The picture shows each player's seed (#).",
    Format.SWISS: "Ranked by wins (a bye is one), then B (Buchholz: the wins of all opponents), "
    "then H (wins over those still level), then seed (#).",
    Format.ROUND_ROBIN: "Ranked by wins, then H (wins over those level on wins), then SB "
    "(Sonneborn-Berger: the wins of beaten opponents), then seed (#).",
}


def bold(name: str) -> str:
    return f"**{words.plain(name)}**"


def matches_of(terms: Conditions | Charter) -> str:
    kind = f"{'rated' if terms.rated else 'friendly'} {terms.length}-point matches"
    return f"{kind}\n{words.pace_of(terms.pace, terms.length)}"


def likely_match(terms: Conditions | Charter) -> str:
    rolls, each = durations.rolls(terms.length), durations.SECONDS_A_ROLL[terms.pace]
    speed = f"{MINUTE / each:g} a minute" if terms.pace is Pace.LIVE else f"{DAY / each:g} a day"
    return f"A match is about {rolls} rolls: {words.duration(rolls * each)} at {speed}."


def notice_post(tournament: Tournament, may_attach: bool) -> Post:
    """The one message that stays current. Its other pages open privately."""
    post = page_post(tournament, usual_page(tournament), may_attach)
    subject, buttons = (tournament.id,), []
    if tournament.stage is Stage.OPEN:
        buttons += [
            Button("Join", "tournament-join", subject, Style.success),
            Button("Leave", "tournament-leave", subject),
        ]
    if _pages(tournament) > 1:
        buttons.append(Button("All players", "tournament-table", subject))
    return replace(post, rows=[buttons])


def _is_bracket(draw: Draw) -> bool:
    return draw.format is Format.KNOCKOUT and draw.round > 0


def _pages(tournament: Tournament) -> int:
    if _is_bracket(tournament.draw):
        return len(knockout.sections(tournament.draw))
    return max(1, ceil(len(tournament.entries) / PAGE))


def usual_page(tournament: Tournament, user_id: int = 0) -> int:
    """The last 16 once they are known. Before that, the user's own page or else the first."""
    draw, seed = tournament.draw, tournament.seed_of(user_id)
    if _is_bracket(draw):
        sections = knockout.sections(draw)
        if draw.round >= sections[-1].first_round:
            return len(sections)
        return next((n for n, one in enumerate(sections, 1) if seed in one.players(draw)), 1)
    if seed is None:
        return 1
    return ([line.seed for line in table(draw)].index(seed) if draw.size else seed - 1) // PAGE + 1


def page_post(tournament: Tournament, page: int, may_attach: bool) -> Post:
    """It may draw a picture: call it in a thread."""
    draw, pages = tournament.draw, _pages(tournament)
    page = min(max(page, 1), pages)
    first, picture = (page - 1) * PAGE, None
    if _is_bracket(draw):
        section = knockout.sections(draw)[page - 1]
        heading = _heading(section, pages)
        lines = [f"**{heading}**"] * (pages > 1)
        lines += [_bracket_line(tournament, seed) for seed in section.players(draw)]
        if may_attach:
            alt = f"{heading}, by seed. The message lists each player's seed and progress."
            png = bracket_png(section.columns(draw), draw.gone, heading)
            picture = Upload("bracket.png", png, alt)
    elif draw.size:
        ranked = list(enumerate(table(draw), 1))[first : first + PAGE]
        lines = [_table_line(tournament, place, line) for place, line in ranked]
    else:
        entered = list(enumerate(tournament.entries, 1))[first : first + PAGE]
        lines = [f"**{len(tournament.entries)} of at most {tournament.conditions.limit} players**"]
        lines += [f"`{number:>2}.` {words.plain(entry.name)}" for number, entry in entered]
    terms = f"{_FORMATS[draw.format]} of {matches_of(tournament.conditions)}"
    footer = [f"Page {page} of {pages}"] * (pages > 1)
    footer += [_FOOTERS[draw.format]] * (not _is_bracket(draw) or may_attach) * (draw.size > 0)
    text = "\n".join([terms, "", _state(tournament), "", *lines])
    shown = embed(words.plain(tournament.name), text, " · ".join(footer))
    rows = [page_buttons("tournament-page", (tournament.id,), page, pages)]
    return Post(embed=shown, rows=rows, uploads=illustrate(shown, picture) if picture else ())


def _heading(section: knockout.Section, pages: int) -> str:
    if pages == 1:
        return "Bracket"
    if section.first_round > 1:
        return "The last 16"
    return f"Rounds 1–{section.last_round}, part {section.number + 1} of {pages - 1}"


def _state(tournament: Tournament) -> str:
    draw = tournament.draw
    if tournament.stage is Stage.OPEN:
        return _prospect(tournament)
    if tournament.stage is Stage.CANCELLED:
        return "This tournament was cancelled."
    if tournament.stage is Stage.FINISHED:
        champion = tournament.champion
        return f"🏆 {bold(champion.name)} wins." if champion else "Cancelled, as nobody remains."
    left = count(len(draw.unfinished), "match", "matches")
    which = "" if draw.format is Format.ROUND_ROBIN else f"Round {draw.round} of {draw.rounds}: "
    return (
        f"{which}{left} to finish by {words.moment(tournament.timetable.deadline)}. "
        "After that, whoever has used more time loses."
    )


def _prospect(tournament: Tournament) -> str:
    terms, format_ = tournament.conditions, tournament.draw.format
    entered, starts_at = len(tournament.entries), tournament.timetable.starts_at
    field = entered if entered > 1 else min(terms.limit, _USUAL_FIELD)
    rounds, facts = format_.rounds(field), (format_, terms.pace, terms.length, field)
    allowed = terms.round_seconds or durations.allowed_round(*facts)
    likely = rounds * min(durations.likely_round(*facts), allowed)
    each = "all matches" if format_ is Format.ROUND_ROBIN else "each round"
    return (
        f"It starts {words.moment(starts_at) if starts_at else 'when a director says so'}. "
        "Tap **Join**, or use `/tournament join`.\n"
        f"{likely_match(terms)} With {field} players it is likely to take about "
        f"**{words.duration(likely)}**, with {words.duration(allowed)} allowed for {each}."
    )


def _bracket_line(tournament: Tournament, seed: Seed) -> str:
    draw = tournament.draw
    last = draw.of_player(seed)[-1]
    opponent, name = last.opponent(seed), tournament.entry(seed).name
    if last.done and last.winner != seed:
        how = f"lost to #{opponent}" if last.winner else "no result"
        return f"`#{seed}` {words.plain(name)} · {how} in round {last.round}"
    if seed in draw.gone:
        return f"`#{seed}` {words.plain(name)} · withdrew"
    if not last.done:
        progress = f"plays #{opponent}"
    elif last.round == draw.rounds:
        progress = "🏆"
    else:
        progress = "has a bye" if last.bye else f"beat #{opponent}"
    return f"`#{seed}` {bold(name)} · {progress}"


def _table_line(tournament: Tournament, place: int, line: Line) -> str:
    parts = [f"`{place:>2}.` {bold(tournament.entry(line.seed).name)} #{line.seed}"]
    parts.append(f"{line.wins} W {line.losses} L")
    if tournament.draw.format is Format.SWISS:
        parts.append(f"B {line.strength} H {line.head_to_head}")
        now = [one for one in tournament.draw.unfinished if line.seed in one.seeds]
        parts += [f"plays #{one.opponent(line.seed)}" for one in now]
    else:
        parts.append(f"H {line.head_to_head} SB {line.strength}")
    return " · ".join(parts + ["withdrew"] * line.gone)
