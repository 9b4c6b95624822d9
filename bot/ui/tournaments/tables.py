"""A tournament's entries, table or bracket, a page at a time."""

from dataclasses import replace
from math import ceil

from bot.competition import durations, knockout
from bot.competition.clocks import DAY, MINUTE, Pace
from bot.competition.draws import Draw, Format, Seed
from bot.competition.tiebreaks import Line, table
from bot.language import N_, Nn_, _, about, decimal, duration, ngettext, say
from bot.model.tournaments import Conditions, LeagueConditions, Stage, Tournament
from bot.render.bracket import bracket_png
from bot.ui import words
from bot.ui.posts import Button, Post, Style, Upload, embed, illustrate, page_buttons, page_of
from bot.ui.words import bold
from bot.wording.occasions import name_of
from bot.wording.players import player_name, wins_and_losses
from bot.wording.terms import pace_of

PAGE = 16
_USUAL_FIELD = 8

_TERMS = {
    (Format.KNOCKOUT, True): N_("Knockout of rated {length}-point matches"),
    (Format.KNOCKOUT, False): N_("Knockout of unrated {length}-point matches"),
    (Format.ROUND_ROBIN, True): N_("Round robin of rated {length}-point matches"),
    (Format.ROUND_ROBIN, False): N_("Round robin of unrated {length}-point matches"),
    (Format.SWISS, True): N_("Swiss of rated {length}-point matches"),
    (Format.SWISS, False): N_("Swiss of unrated {length}-point matches"),
}
_FOOTERS = {
    Format.KNOCKOUT: N_("The picture shows each player's seed (#)."),
    Format.SWISS: N_(
        "Ranked by wins (a bye is one), then B (Buchholz: the wins of all opponents), "
        "then H (wins over those still level), then seed (#)."
    ),
    Format.ROUND_ROBIN: N_(
        "Ranked by wins, then H (wins over those level on wins), then SB "
        "(Sonneborn-Berger: the wins of beaten opponents), then seed (#)."
    ),
}
_ROLLS_A_MINUTE = Nn_(
    "A match is about {count} roll: {time} at {speed} a minute.",
    "A match is about {count} rolls: {time} at {speed} a minute.",
)
_ROLLS_A_DAY = Nn_(
    "A match is about {count} roll: {time} at {speed} a day.",
    "A match is about {count} rolls: {time} at {speed} a day.",
)
_TIME_FOR_ALL = Nn_(
    "With {count} player it is likely to take about **{likely}**, "
    "with {allowed} allowed for all matches.",
    "With {count} players it is likely to take about **{likely}**, "
    "with {allowed} allowed for all matches.",
)
_TIME_A_ROUND = Nn_(
    "With {count} player it is likely to take about **{likely}**, "
    "with {allowed} allowed for each round.",
    "With {count} players it is likely to take about **{likely}**, "
    "with {allowed} allowed for each round.",
)


def likely_match(terms: Conditions | LeagueConditions) -> str:
    rolls, each = durations.rolls(terms.length), durations.SECONDS_A_ROLL[terms.pace]
    sentence, unit = (_ROLLS_A_MINUTE, MINUTE) if terms.pace is Pace.LIVE else (_ROLLS_A_DAY, DAY)
    speed = decimal(unit / each, places=int(unit % each > 0))
    return say(sentence, count=rolls, time=about(rolls * each), speed=speed)


def notice_post(tournament: Tournament, may_attach: bool) -> Post:
    """The one message that stays current. Its other pages open privately."""
    post = page_post(tournament, usual_page(tournament), may_attach)
    subject, buttons = (tournament.id,), []
    if tournament.stage is Stage.OPEN:
        buttons += [
            Button(_("Join"), "tournament-join", subject, Style.success),
            Button(_("Leave"), "tournament-leave", subject),
        ]
    if _pages(tournament) > 1:
        buttons.append(Button(_("All players"), "tournament-table", subject))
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
    draw, conditions, pages = tournament.draw, tournament.conditions, _pages(tournament)
    page = min(max(page, 1), pages)
    first, picture = (page - 1) * PAGE, None
    if _is_bracket(draw):
        section = knockout.sections(draw)[page - 1]
        heading = _heading(section, pages)
        lines = [f"**{heading}**"]
        lines += [_bracket_line(tournament, seed) for seed in section.players(draw)]
        if may_attach:
            alt = _(
                "{heading}, by seed. The message lists each player's seed and progress.",
                heading=heading,
            )
            png = bracket_png(section.columns(draw), draw.gone)
            picture = Upload("bracket.png", png, alt)
    elif draw.size:
        ranked = list(enumerate(table(draw), 1))[first : first + PAGE]
        lines = [_table_line(tournament, place, line) for place, line in ranked]
    else:
        entered = list(enumerate(tournament.entries, 1))[first : first + PAGE]
        lines = [
            ngettext(
                "**{entered} of at most {count} player**",
                "**{entered} of at most {count} players**",
                conditions.limit,
                entered=len(tournament.entries),
            )
        ]
        lines += [
            f"`{number:>2}.` {words.plain(player_name(entry.name))}" for number, entry in entered
        ]
    terms = say(_TERMS[draw.format, conditions.rated], length=conditions.length)
    pace = pace_of(conditions.pace, conditions.length)
    footer = [page_of(page, pages)] * (pages > 1)
    footer += [say(_FOOTERS[draw.format])] * (not _is_bracket(draw) or may_attach) * (draw.size > 0)
    text = "\n".join([terms, pace, "", _state(tournament), "", *lines])
    shown = embed(words.plain(name_of(tournament)), text, " · ".join(footer))
    rows = [page_buttons("tournament-page", (tournament.id,), page, pages)]
    return Post(embed=shown, rows=rows, uploads=illustrate(shown, picture) if picture else ())


def _heading(section: knockout.Section, pages: int) -> str:
    if pages == 1:
        return _("Bracket")
    if section.first_round > 1:
        return _("The last 16")
    return _(
        "Rounds 1–{last}, part {part} of {parts}",
        last=section.last_round,
        part=section.number + 1,
        parts=pages - 1,
    )


def _state(tournament: Tournament) -> str:
    draw = tournament.draw
    if tournament.stage is Stage.OPEN:
        return _start_and_length(tournament)
    if tournament.stage is Stage.CANCELLED:
        return _("This tournament was cancelled.")
    if tournament.stage is Stage.FINISHED:
        if champion := tournament.champion:
            return _("🏆 {player} wins.", player=bold(player_name(champion.name)))
        return _("Cancelled, as nobody remains.")
    deadline = words.moment(tournament.timetable.deadline)
    if draw.format is Format.ROUND_ROBIN:
        left = ngettext(
            "{count} match to finish by {deadline}.",
            "{count} matches to finish by {deadline}.",
            len(draw.unfinished),
            deadline=deadline,
        )
    else:
        left = ngettext(
            "Round {round} of {rounds}: {count} match to finish by {deadline}.",
            "Round {round} of {rounds}: {count} matches to finish by {deadline}.",
            len(draw.unfinished),
            round=draw.round,
            rounds=draw.rounds,
            deadline=deadline,
        )
    return " ".join([left, _("After that, whoever has used more time loses.")])


def _start_and_length(tournament: Tournament) -> str:
    terms, format_ = tournament.conditions, tournament.draw.format
    entered, starts_at = len(tournament.entries), tournament.timetable.starts_at
    field = entered if entered > 1 else min(terms.limit, _USUAL_FIELD)
    rounds, facts = format_.rounds(field), (format_, terms.pace, terms.length, field)
    allowed = terms.round_seconds or durations.allowed_round(*facts)
    likely = rounds * min(durations.likely_round(*facts), allowed)
    start = (
        _("It starts {when}.", when=words.moment(starts_at))
        if starts_at
        else _("It starts when a director says so.")
    )
    joining = _("Tap **Join**, or use `/tournament join`.")
    estimate = _TIME_FOR_ALL if format_ is Format.ROUND_ROBIN else _TIME_A_ROUND
    time = say(estimate, count=field, likely=about(likely), allowed=duration(allowed))
    return f"{start} {joining}\n{likely_match(terms)} {time}"


def _bracket_line(tournament: Tournament, seed: Seed) -> str:
    draw = tournament.draw
    last = draw.of_player(seed)[-1]
    opponent, name = last.opponent(seed), player_name(tournament.entry(seed).name)
    beaten = last.done and last.winner != seed
    played = last.match_id is not None
    if beaten and last.winner and played:
        progress = _("lost to #{seed} in round {round}", seed=opponent, round=last.round)
    elif beaten and (played or seed not in draw.gone):
        progress = _("no result in round {round}", round=last.round)
    elif seed in draw.gone:
        progress = _("withdrew")
    elif not last.done:
        progress = _("plays #{seed}", seed=opponent)
    elif last.round == draw.rounds:
        progress = "🏆"
    elif last.bye:
        progress = _("has a bye")
    else:
        progress = _("beat #{seed}", seed=opponent) if played else _("has a walkover")
    out = beaten or seed in draw.gone
    return f"`#{seed}` {words.plain(name) if out else bold(name)} · {progress}"


def _table_line(tournament: Tournament, place: int, line: Line) -> str:
    parts = [f"`{place:>2}.` {bold(player_name(tournament.entry(line.seed).name))} #{line.seed}"]
    parts.append(wins_and_losses(line.wins, line.losses))
    head_to_head, strength = line.head_to_head, line.strength
    if tournament.draw.format is Format.SWISS:
        parts.append(_("B {strength} H {level}", strength=strength, level=head_to_head))
        now = [one for one in tournament.draw.unfinished if line.seed in one.seeds]
        parts += [_("plays #{seed}", seed=one.opponent(line.seed)) for one in now]
    else:
        parts.append(_("H {level} SB {strength}", level=head_to_head, strength=strength))
    return " · ".join(parts + [_("withdrew")] * line.gone)
