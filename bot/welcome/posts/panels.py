"""The private panels of `/play`."""

from dataclasses import replace

from bot.chat import words
from bot.chat.posts import Button, Menu, Option, Post, Rows, Style, embed, in_rows
from bot.engine.rules import Variant
from bot.language import N_, _, about, ngettext, say
from bot.members.model import Pace
from bot.play.model.views import MatchView
from bot.play.posts.games import line_of, next_buttons
from bot.play.words.players import LEVELS
from bot.play.words.terms import difference, pace_of
from bot.welcome.choices import LENGTHS, Choices, Tempo

_TEMPOS = {
    Tempo.LIVE: N_("Right now, at ease"),
    Tempo.STANDARD: N_("Right now, standard clock"),
    Tempo.QUICK: N_("Right now, quick clock"),
    Tempo.DAILY: N_("Over some days"),
    Tempo.RELAXED: N_("Over some weeks"),
    Tempo.UNTIMED: N_("With no clock"),
}
_GROUP_PACES = {Pace.LIVE: N_("Right now"), Pace.DAILY: _TEMPOS[Tempo.DAILY]}


def ways_in(*, in_server: bool) -> list[list[Button]]:
    computer, lesson = Button(_("Computer"), "pick-level"), Button(_("Teach me"), "lesson")
    games = Button(_("My games"), "my-games")
    if not in_server:
        return [[computer, lesson, games]]
    quick = Button(_("Quick game"), "quick-game", style=Style.success)
    # Translators: A verb: opens the panel for a challenge.
    challenge = Button(_("Challenge"), "set-up", style=Style.primary)
    return [[quick, challenge, computer], [lesson, games, Button(_("Leaderboard"), "top")]]


def play_post(waiting: MatchView | None, user_id: int, *, in_server: bool, cups: bool) -> Post:
    first = (
        words.lines(_("**A match waits for you.**"), line_of(waiting, user_id)) if waiting else ""
    )
    if in_server:
        offer = _(
            "**Quick game** is one friendly game with whoever accepts. New? Tap **Teach me**."
        )
    else:
        offer = _("Play the computer here, or type `/play` in a server to play friends.")
    together = [Button(_("Team match"), "team-panel", (Pace.LIVE,))] if in_server else []
    if in_server and cups:
        together.append(Button(_("Friends' cup"), "cup-panel"))
    rows: Rows = [next_buttons(waiting), *ways_in(in_server=in_server), together]
    return Post(words.paragraphs(first, offer), rows=rows)


def levels_post() -> Post:
    buttons = [Button(say(name), "play-computer", (level,)) for level, name in LEVELS.items()]
    buttons[0] = replace(buttons[0], style=Style.success)
    return Post(
        _("One game against the computer. How well should it play?"), rows=in_rows(buttons, 2)
    )


def team_panel(chosen: Pace, *, computer: bool) -> Post:
    paces = [
        Button(
            say(name), "team-pace", (pace,), Style.primary if pace is chosen else Style.secondary
        )
        for pace, name in _GROUP_PACES.items()
    ]
    levels = [Button(say(name), "team-computer", (chosen, level)) for level, name in LEVELS.items()]
    text = _("One game, in which everyone who joins votes on each turn.")
    if computer:
        asked = _("Pick how fast, and then the computer's level, or two teams.")
    else:
        asked = _("Pick how fast, and then tap **Two teams**.")
    two = [Button(_("Two teams"), "two-teams", (chosen,))]
    return Post(
        words.lines(text, asked), rows=[paces, *in_rows(levels if computer else [], 2), two]
    )


def cup_panel(most: int) -> Post:
    text = _(
        "A knockout for up to {most} friends in this channel: one unrated game a round. How fast?",
        most=most,
    )
    return Post(
        text, rows=[[Button(say(name), "cup", (pace,)) for pace, name in _GROUP_PACES.items()]]
    )


def _carried(choices: Choices) -> tuple[object, ...]:
    return choices.opponent_id or "", choices.length, int(choices.rated), choices.tempo


def challenge_panel(choices: Choices, variant: Variant) -> Post:
    def choice(label: str, changed: Choices, part: str) -> Button:
        # Discord refuses two buttons with one ID, and both chosen ones carry the same choices.
        style = Style.primary if changed == choices else Style.secondary
        return Button(label, f"set-up-{part}", _carried(changed), style)

    lengths = [
        choice(
            ngettext("To {count} point", "To {count} points", length)
            if length > 1
            else _("One game"),
            replace(choices, length=length),
            "length",
        )
        for length in LENGTHS
    ]
    tempos = [
        Option(say(name), tempo, pace_of(tempo.pace, choices.length, tempo.clock(choices.length)))
        for tempo, name in _TEMPOS.items()
    ]
    stakes = [
        choice(_("Just for fun"), replace(choices, rated=False), "rated"),
        choice(_("For the leaderboard"), replace(choices, rated=True), "rated"),
    ]
    carried = _carried(choices)
    rows: Rows = [
        [
            Menu(
                _("Whom? Leave it empty for anyone"),
                "set-up-opponent",
                carried,
                None,
                choices.opponent_id,
            )
        ],
        lengths,
        [Menu(_("How fast?"), "set-up-tempo", carried[:-1], tempos, choices.tempo)],
        stakes,
        [Button(_("Send challenge"), "set-up-send", carried, Style.success)],
    ]
    return Post(embed=embed(_("Your challenge"), _spelled_out(choices, variant)), rows=rows)


def _spelled_out(choices: Choices, variant: Variant) -> str:
    if choices.opponent_id:
        whom = _("It goes to {player}.", player=words.mention(choices.opponent_id))
    else:
        whom = _("Anyone here may accept it.")
    if choices.length == 1:
        length = _("Whoever wins one game wins.")
    else:
        length = _("You play games until one of you has {points} points.", points=choices.length)
    if not choices.rated:
        stake = _("No rating changes, and hints are allowed.")
    elif choices.tempo is Tempo.UNTIMED:
        stake = _("It is not rated: an untimed match never is.")
    else:
        stake = _("It moves your ratings, and has no hints.")
    seconds = choices.likely_time(variant)
    time = _("**It is likely to take about {time}.**", time=about(seconds)) if seconds else ""
    return words.lines(whom, difference(variant), length, stake, time)
