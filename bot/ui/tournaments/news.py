"""A tournament's announcements."""

from collections.abc import Sequence

from bot.competition.draws import Format, Seed
from bot.language import N_, _, listed, ngettext, say
from bot.model.outbox import News, Topic
from bot.model.tournaments import Stage, Tournament
from bot.services.tournaments.pairings import link
from bot.ui import words
from bot.ui.posts import Post
from bot.ui.words import bold
from bot.wording.occasions import name_of, title
from bot.wording.players import player_name

_MOST_NAMED = 8

_RULINGS = {
    Topic.CORRECTED: N_("{tournament}: the standings now follow the ruling on match {match}."),
    Topic.REPLAYED: N_("{tournament}: match {match} was voided, so it is played again."),
    Topic.STANDS: N_(
        "{tournament}: the ruling on match {match} comes too late to change the bracket, "
        "which stands."
    ),
}


def linked(tournament: Tournament, text: str) -> str:
    return " ".join([text, _("[Standings](<{link}>)", link=link(tournament))])


def news_post(tournament: Tournament, news: News) -> Post | None:
    """None if it has been overtaken."""
    name = bold(name_of(tournament))
    if news.topic is Topic.END:
        return _end_post(tournament) if tournament.stage is Stage.FINISHED else None
    if news.topic is Topic.ROUND:
        current = tournament.stage is Stage.RUNNING and tournament.draw.round == news.number
        return Post(linked(tournament, _round(tournament))) if current else None
    if news.topic is Topic.TOO_FEW:
        return Post(
            _(
                "{tournament} is cancelled: it had fewer than 2 players at its start.",
                tournament=name,
            )
        )
    if news.topic is Topic.DEADLINE:
        return Post(
            _(
                "{round}: the deadline has passed. In each unfinished match, "
                "whoever had used more time or had not turned up has lost.",
                round=bold(title(tournament.occasion(news.number))),
            )
        )
    return Post(linked(tournament, say(_RULINGS[news.topic], tournament=name, match=news.number)))


def _round(tournament: Tournament) -> str:
    draw = tournament.draw
    pairings = draw.in_round(draw.round)
    byes = [one.winner for one in pairings if one.bye and one.winner]
    absent = [seed for one in draw.in_round(draw.round - 1) for seed in sorted(one.absent)]
    sentences = [
        ngettext(
            "{round}: {count} match, to finish by {deadline}.",
            "{round}: {count} matches, to finish by {deadline}.",
            sum(not one.bye for one in pairings),
            round=bold(title(tournament.occasion(draw.round))),
            deadline=words.moment(tournament.timetable.deadline),
        ),
        _("Each gets a thread, where I call its players."),
    ]
    if byes:
        sentences.append(_("A bye goes to {players}.", players=_named(tournament, byes)))
    if absent and draw.format is Format.SWISS:
        players = _named(tournament, absent)
        sentences.append(_("Withdrawn for not turning up: {players}.", players=players))
    return " ".join(sentences)


def _named(tournament: Tournament, seeds: Sequence[Seed]) -> str:
    if len(seeds) > _MOST_NAMED:
        return ngettext("{count} player", "{count} players", len(seeds))
    return listed(bold(player_name(tournament.entry(seed).name)) for seed in seeds)


def _end_post(tournament: Tournament) -> Post:
    champion, draw, name = tournament.champion, tournament.draw, bold(name_of(tournament))
    if champion is None:
        return Post(_("{tournament} is cancelled, as nobody remains in it.", tournament=name))
    pings = [champion.user_id] if champion.user_id else []
    player = bold(player_name(champion.name))
    parts = [_("🏆 {player} wins {tournament}!", player=player, tournament=name)]
    parts += map(words.mention, pings)
    if draw.format is Format.SWISS and draw.round < draw.rounds and draw.size - len(draw.gone) > 1:
        parts.append(_("It ended early, as no round was left without a rematch or a second bye."))
    return Post(linked(tournament, " ".join(parts)), pings=pings)
