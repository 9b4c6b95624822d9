"""A tournament's announcements."""

from collections.abc import Iterable, Mapping, Sequence

from bot.chat import words
from bot.chat.posts import Button, Post
from bot.chat.words import bold
from bot.language import N_, Marked, Nn_, _, listed, ngettext, say
from bot.play.model.terms import Bracket
from bot.play.words.players import player_name
from bot.play.words.terms import title
from bot.tournaments.model import News, NewsTopic, Stage, Tournament
from bot.tournaments.pairings import link
from bot.tournaments.posts.tables import check_in_button
from bot.tournaments.rules import knockout
from bot.tournaments.rules.absences import is_walkover
from bot.tournaments.rules.draws import Format, Seed, Spot
from bot.tournaments.starting import CALLED_AT_ONCE
from bot.tournaments.words import name_of

_MOST_NAMED = 8

_PLAIN: dict[NewsTopic, Marked] = {
    NewsTopic.NO_REPEAT: N_(
        "{tournament} has gone unplayed for weeks, so it is not repeated again."
    ),
    NewsTopic.OVERDUE: Nn_(
        "{tournament}: the deadline has passed for {count} match. Its thread has the ruling.",
        "{tournament}: the deadline has passed for {count} matches. Each thread has its ruling.",
    ),
}
_DEADLINE = N_(
    "{round}: the deadline has passed. Each unfinished match has its ruling in its thread."
)
_UNOPPOSED = N_("A bye goes to {players}."), N_("A walkover goes to {players}.")
# For those who stayed away, and for those who withdrew.
_DROPPED = (
    N_("{players}: you did not turn up for {division}, so you are dropped from the league."),
    N_("{players}: you are withdrawn from {division}, so you are dropped from the league."),
)
_RULINGS = {
    NewsTopic.CORRECTED: N_("{tournament}: the standings now follow the ruling on match {match}."),
    NewsTopic.REPLAYED: N_("{tournament}: match {match} was voided, so it is played again."),
    NewsTopic.STANDS: N_(
        "{tournament}: the ruling on match {match} comes too late to change the bracket, "
        "which stands."
    ),
}


def linked(tournament: Tournament, text: str) -> str:
    return " ".join([text, _("[Standings](<{link}>)", link=link(tournament))])


def news_post(tournament: Tournament, users: Mapping[int, int], news: News) -> Post | None:
    """Tell the news, or None if it is overtaken. `users` has its players' IDs, by their keys."""
    name, draw = bold(name_of(tournament)), tournament.draw
    running = tournament.stage is Stage.RUNNING
    match news.topic:
        case NewsTopic.REMINDER if tournament.stage is Stage.OPEN:
            return _reminder(tournament, news.number)
        case NewsTopic.LEFT_OUT if running:
            return _left_out(tournament, news.number, map(users.get, news.players))
        case NewsTopic.DROPPED:
            return _dropped(tournament, news.players)
        case NewsTopic.TOO_FEW:
            text = _(
                "{tournament} is cancelled: it had fewer than 2 players at its start.",
                tournament=name,
            )
            return _calling((one.user_id for one in tournament.entries), text)
        case NewsTopic.BEGUN if running:
            return Post(linked(tournament, _begun(tournament)))
        case NewsTopic.SEASON if running:
            return _season(tournament)
        case NewsTopic.ROUND if running and draw.round == news.number:
            return Post(linked(tournament, _round(tournament)))
        case NewsTopic.FINAL if running:
            return _final(tournament, news.number)
        case NewsTopic.END if tournament.champion or tournament.stage is Stage.FINISHED:
            return _end_post(tournament)
        case NewsTopic.CONSOLATION if seed := knockout.consolation_winner(draw):
            player = _named(tournament, [seed])
            return Post(
                _("{player} wins the consolation of {tournament}.", player=player, tournament=name)
            )
        case NewsTopic.DEADLINE:
            round_ = bold(title(tournament.occasion(Spot(Bracket.MAIN, news.number, 0))))
            return Post(say(_DEADLINE, round=round_))
        case topic if topic in _PLAIN:
            return Post(say(_PLAIN[topic], tournament=name, count=news.number))
        case topic if topic in _RULINGS:
            return Post(
                linked(tournament, say(_RULINGS[topic], tournament=name, match=news.number))
            )
    return None


def _calling(
    user_ids: Iterable[int | None], text: str, rows: Sequence[Sequence[Button]] = ()
) -> Post:
    pings = list(filter(None, user_ids))
    return Post(words.lines(text, " ".join(map(words.mention, pings))), rows=rows, pings=pings)


def _reminder(tournament: Tournament, first: int) -> Post:
    name, when = bold(name_of(tournament)), words.when(tournament.timetable.starts_at or 0)
    if not tournament.is_evening:
        text = _(
            "{tournament} starts {when}. There is still time to join.", tournament=name, when=when
        )
        return Post(linked(tournament, text))
    text = _(
        "{tournament} starts {when}. Tap **Check in** before then to be in the draw.",
        tournament=name,
        when=when,
    )
    called = tournament.entries[first : first + CALLED_AT_ONCE]
    return _calling((one.user_id for one in called), text, [[check_in_button(tournament)]])


def _left_out(tournament: Tournament, count: int, user_ids: Iterable[int | None]) -> Post:
    text = ngettext(
        "{tournament}: {count} player had not checked in, and is not in the draw.",
        "{tournament}: {count} players had not checked in, and are not in the draw.",
        count,
        tournament=bold(name_of(tournament)),
    )
    if not tournament.takes_latecomer:
        return _calling(user_ids, text)
    late = _("While a bye is left, a latecomer can **Check in** to take its place.")
    return _calling(user_ids, f"{text} {late}", [[check_in_button(tournament)]])


def _dropped(division: Tournament, player_ids: Sequence[int]) -> Post | None:
    draw, lines, pings = division.draw, [], []
    for withdrew, sentence in enumerate(_DROPPED):
        entries = [
            division.entry(s) for s in sorted(draw.dropped) if (s in draw.withdrawn) == withdrew
        ]
        if told := [one.user_id for one in entries if one.user_id and one.player_id in player_ids]:
            players = " ".join(map(words.mention, told))
            lines.append(say(sentence, players=players, division=bold(name_of(division))))
            pings += told
    way_back = _("To play next season, join again with `/league join`: you start as a newcomer.")
    return Post(words.lines(*lines, way_back), pings=pings) if lines else None


def _byes(tournament: Tournament, round_: int) -> list[str]:
    draw = tournament.draw
    alone = {one.winner: one for one in draw.in_round(round_) if one.bye and one.winner}
    said = []
    for walkover, sentence in enumerate(_UNOPPOSED):
        if seeds := sorted(s for s, one in alone.items() if is_walkover(draw, one) == walkover):
            said.append(say(sentence, players=_named(tournament, seeds)))
    return said


def _begun(tournament: Tournament) -> str:
    drawn = ngettext(
        "{tournament}: the draw is made, for {count} player.",
        "{tournament}: the draw is made, for {count} players.",
        tournament.draw.size,
        tournament=bold(name_of(tournament)),
    )
    called = _("As soon as a match has its two players, I call them to its thread.")
    return " ".join([drawn, called, *_byes(tournament, 1)])


def _season(division: Tournament) -> Post:
    """The one ping that a player gets for all their matches."""
    text = ngettext(
        "{division} begins: {count} match each, to finish by {deadline}. `/games` finds it.",
        "{division} begins: {count} matches each, to finish by {deadline}. `/games` lists yours.",
        division.draw.size - 1,
        division=bold(name_of(division)),
        deadline=words.moment(division.timetable.deadline),
    )
    return _calling((one.user_id for one in division.entries), linked(division, text))


def _final(tournament: Tournament, round_: int) -> Post | None:
    final = knockout.last_final(tournament.draw)
    if final is None or final.done or final.round != round_:
        return None
    first, second = (_named(tournament, [seed]) for seed in final.players)
    name = bold(title(tournament.occasion(final.spot)))
    # Translators: {round} is such as "Autumn Cup, round 2".
    said = [_("{round}: {first} v {second}.", round=name, first=first, second=second)]
    if final.spot == knockout.FINAL:
        said.append(
            _("{first} is unbeaten, so {second} must win twice.", first=first, second=second)
        )
    return Post(linked(tournament, " ".join(said)))


def _round(tournament: Tournament) -> str:
    draw = tournament.draw
    pairings = draw.in_round(draw.round)
    absent = [seed for one in draw.in_round(draw.round - 1) for seed in sorted(one.absent)]
    sentences = [
        ngettext(
            "{round}: {count} match, to finish by {deadline}.",
            "{round}: {count} matches, to finish by {deadline}.",
            sum(not one.bye for one in pairings),
            round=bold(title(tournament.occasion(pairings[0].spot))),
            deadline=words.moment(tournament.timetable.deadline),
        ),
        _("Each gets a thread, where I call its players."),
        *_byes(tournament, draw.round),
    ]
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
    if draw.unfinished:
        parts.append(_("The consolation goes on."))
    return Post(linked(tournament, " ".join(parts)), pings=pings)
