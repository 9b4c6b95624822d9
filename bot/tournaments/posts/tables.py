"""A tournament's entries, table or bracket, a page at a time."""

from dataclasses import replace
from math import ceil

from bot.chat import words
from bot.chat.posts import Button, Link, Post, Style, embed, illustrate, page_buttons, page_of
from bot.chat.words import bold
from bot.core.addresses import tournament_path
from bot.core.clock import DAY, MINUTE
from bot.language import Nn_, _, about, decimal, duration, ngettext, pgettext, say
from bot.members.model import Pace
from bot.play.model import clocks
from bot.play.words.players import player_name, wins_and_losses
from bot.tournaments.model import Conditions, Entrant, LeagueConditions, Stage, Tournament
from bot.tournaments.posts import brackets
from bot.tournaments.rules import durations
from bot.tournaments.rules.draws import Draw, Format
from bot.tournaments.rules.sections import sections
from bot.tournaments.rules.tiebreaks import TableLine, table
from bot.tournaments.words import (
    RANKED_BY,
    local_time,
    name_of,
    no_show_rule,
    remarks,
    terms_of,
    tie_breaks,
    winners,
)

PAGE = 16
_USUAL_FIELD = 8

# Translators: {speed} is a number of rolls.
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
    rolls = clocks.rolls(terms.variant.rules(terms.length))
    each = clocks.SECONDS_A_ROLL[terms.pace]
    sentence, unit = (_ROLLS_A_MINUTE, MINUTE) if terms.pace is Pace.LIVE else (_ROLLS_A_DAY, DAY)
    speed = decimal(unit / each, places=int(unit % each > 0))
    usual = say(sentence, count=rolls, time=about(rolls * each), speed=speed)
    if terms.pace is Pace.LIVE or not terms.ahead:
        return usual
    sooner = about(rolls * each * durations.SHARE_AHEAD)
    return " ".join([usual, _("Two who play three turns ahead need about {time}.", time=sooner)])


def notice_post(tournament: Tournament, may_attach: bool, site: str | None) -> Post:
    """The one message that stays current. Its other pages open privately."""
    post = page_post(tournament, usual_page(tournament), may_attach)
    subject, buttons = (tournament.id,), []
    if tournament.checking_in:
        buttons.append(check_in_button(tournament))
    if tournament.stage is Stage.OPEN or tournament.takes_latecomer:
        buttons.append(Button(_("Join"), "tournament-join", subject, Style.success))
    if tournament.stage is Stage.OPEN:
        buttons.append(Button(_("Leave"), "tournament-leave", subject))
    if tournament.stage is Stage.OPEN and tournament.organiser_id:
        start = pgettext("a match or a cup", "Start")
        buttons.append(Button(start, "cup-start", subject, Style.primary))
    if _pages(tournament) > 1:
        whole = _is_bracket(tournament.draw) and tournament.draw.size <= PAGE
        label = _("Whole bracket") if whole else _("All players")
        buttons.append(Button(label, "tournament-table", subject))
    path = tournament_path(tournament.id, tournament.key)
    return replace(post, rows=[[*buttons, *live_page(site, path)]])


def live_page(site: str | None, path: str) -> list[Link]:
    return [Link(_("Live page"), site + path)] if site else []


def check_in_button(tournament: Tournament) -> Button:
    return Button(_("Check in"), "tournament-check-in", (tournament.id,), Style.primary)


def _is_bracket(draw: Draw) -> bool:
    return draw.format.has_bracket and draw.round > 0


def _pages(tournament: Tournament) -> int:
    if _is_bracket(tournament.draw):
        return len(sections(tournament.draw))
    return max(1, ceil(len(tournament.entries) / PAGE))


def usual_page(tournament: Tournament, user_id: int = 0) -> int:
    """The user's own, if they have one."""
    draw, seed = tournament.draw, tournament.seed_of(user_id)
    if _is_bracket(draw):
        return brackets.usual_section(tournament, sections(draw), seed) + 1
    if seed is None:
        return 1
    return ([line.seed for line in table(draw)].index(seed) if draw.size else seed - 1) // PAGE + 1


def page_post(tournament: Tournament, page: int, may_attach: bool) -> Post:
    """Show a page. It may draw a picture: call it in a thread."""
    draw, pages = tournament.draw, _pages(tournament)
    page = min(max(page, 1), pages)
    first, picture, footer = (page - 1) * PAGE, None, [page_of(page, pages)] if pages > 1 else []
    if _is_bracket(draw):
        section = sections(draw)[page - 1]
        lines = brackets.lines(tournament, section)
        heading = words.strong(brackets.heading(tournament, section))
        if may_attach:  # The picture stands below the text.
            lines, picture = [*lines, "", heading], brackets.picture(tournament, section)
            footer += brackets.legend(tournament, section)
        elif draw.size > PAGE:
            lines.insert(0, heading)
    elif draw.size:
        ranked = list(enumerate(table(draw), 1))[first : first + PAGE]
        lines = [_table_line(tournament, place, line) for place, line in ranked]
        footer.append(say(RANKED_BY[draw.format]))
    else:
        entered = list(enumerate(tournament.entries, 1))[first : first + PAGE]
        lines = [
            ngettext(
                "**{entered} of at most {count} player**",
                "**{entered} of at most {count} players**",
                tournament.conditions.limit,
                entered=len(tournament.entries),
            )
        ]
        lines += [_entry_line(number, entry) for number, entry in entered]
    text = "\n".join([*terms_of(tournament), "", _state(tournament), "", *lines])
    shown = embed(words.plain(name_of(tournament)), text, " · ".join(footer))
    rows = [page_buttons("tournament-page", (tournament.id,), page, pages)]
    return Post(embed=shown, rows=rows, uploads=illustrate(shown, picture) if picture else ())


def _entry_line(number: int, entry: Entrant) -> str:
    parts = [f"`{number:>2}.` {words.plain(player_name(entry.name))}"]
    if entry.fixed_seed:
        parts.append(_("seed {seed}", seed=entry.fixed_seed))
    return " · ".join([*parts, _("✅ checked in")] if entry.checked_in else parts)


def _state(tournament: Tournament) -> str:
    draw = tournament.draw
    if tournament.stage is Stage.OPEN:
        return _start_and_length(tournament)
    said = winners(tournament, lambda seed: bold(player_name(tournament.entry(seed).name)))
    if tournament.over:
        return " ".join(said)
    if draw.format.has_bracket:
        left = Nn_(
            "{count} match is in play, to finish by {deadline}.",
            "{count} matches are in play, the last to finish by {deadline}.",
        )
    elif draw.format is Format.ROUND_ROBIN:
        left = Nn_(
            "{count} match to finish by {deadline}.", "{count} matches to finish by {deadline}."
        )
    else:
        left = Nn_(
            "Round {round} of {rounds}: {count} match to finish by {deadline}.",
            "Round {round} of {rounds}: {count} matches to finish by {deadline}.",
        )
    deadline, count = words.moment(tournament.timetable.deadline), len(draw.unfinished)
    said.append(say(left, count=count, deadline=deadline, round=draw.round, rounds=draw.rounds))
    said.append(_("After that, the leader wins, unless they have clearly stalled."))
    if tournament.takes_latecomer:
        said.append(_("A latecomer can still take a bye's place."))
    return " ".join(said)


def _joining(tournament: Tournament) -> list[str]:
    timetable, no_show = tournament.timetable, tournament.conditions.no_show
    said = [_("It starts when a director says so.")]
    if timetable.starts_at:
        when, local = (
            words.moment(timetable.starts_at),
            local_time(timetable.starts_at, timetable.zone),
        )
        said = [_("It starts {when}: that is {local}.", when=when, local=local)]
    if tournament.organiser_id:
        said.append(_("Whoever opened it can tap **Start** sooner."))
    said.append(_("Tap **Join**, or use `/tournament join`."))
    if tournament.checking_in:
        said.append(_("Check-in is open: tap **Check in** to be in the draw."))
    elif no_show and timetable.remind_at:
        opens = words.when(timetable.remind_at, "t")
        said.append(_("At {time} I'll call you to check in.", time=opens))
    return said + ([no_show_rule(no_show)] if no_show else [])


def _start_and_length(tournament: Tournament) -> str:
    terms, format_ = tournament.conditions, tournament.draw.format
    entered = len(tournament.entries)
    field = entered if entered > 1 else min(terms.limit, _USUAL_FIELD)
    rounds = format_.rounds_in_turn(field)
    facts = format_, terms.pace, terms.variant.rules(terms.length), field
    allowed = terms.round_seconds or durations.allowed_round(*facts)
    likely = rounds * min(durations.likely_round(*facts), allowed)
    estimate = _TIME_FOR_ALL if format_ is Format.ROUND_ROBIN else _TIME_A_ROUND
    time = say(estimate, count=field, likely=about(likely), allowed=duration(allowed))
    return words.lines(" ".join(_joining(tournament)), time, likely_match(terms))


def _table_line(tournament: Tournament, place: int, line: TableLine) -> str:
    parts = [f"`{place:>2}.` {bold(player_name(tournament.entry(line.seed).name))} #{line.seed}"]
    draw = tournament.draw
    parts += [wins_and_losses(line.wins, line.losses), tie_breaks(draw.format, line)]
    if draw.format is Format.SWISS or draw.in_turn:
        now = [one for one in draw.of_player(line.seed) if not one.done]
        now = [one for one in now if one.match_id or not draw.in_turn]
        parts += [_("plays #{seed}", seed=one.opponent(line.seed)) for one in now]
    return " · ".join(parts + remarks(tournament, place, line))
