"""`/help`: a first page that fits a phone, and one for each subject."""

from enum import StrEnum

from bot.chat.posts import Button, Post, Style, embed, in_rows
from bot.language import N_, _, say
from bot.play.posts.help import glossary_button


class Subject(StrEnum):
    START = "start"
    TURNS = "turns"
    MATCHES = "matches"
    LEARNING = "learning"
    CLUB = "club"
    YOU = "you"
    DIRECTING = "directing"


_PAGES = {
    Subject.START: (
        N_("Starting"),
        N_("""\
`/play` has all that you need for a game.
`/challenge` names every term, such as a `variant`, a `clock` or a `team`.
`/seek` accepts an open challenge, or posts one."""),
    ),
    Subject.TURNS: (
        N_("Your turn"),
        N_("""\
Tap the buttons under the board. Or type:
`/roll`, and `/move` with a play such as `8/5 6/5`.
`/double`, `/take` and `/drop` for the cube.
`/resign` to give up.
`/board` shows the board again, and `/web` signs you in to play in the browser."""),
    ),
    Subject.MATCHES: (
        N_("Your matches"),
        N_("""\
`/games` lists them, and `/resume` brings one here that has lost its channel.
`/replay` steps through a finished game.
`/export` gives its file, and `/position` the ID of the board.
`/verify` checks its dice."""),
    ),
    Subject.LEARNING: (
        N_("Learning"),
        N_("""\
`/rules` explains the game.
`/hint` and `/odds` help in a friendly match.
`/analyse` finds the mistakes of a match, or the best play of a position.
`/puzzle` asks your own mistakes again, and `/progress` shows how you improve."""),
    ),
    Subject.CLUB: (
        N_("The club"),
        N_("""\
`/leaderboard` and `/profile` show how everyone stands.
`/matches` lists matches to watch.
`/tournament join` and `/league join` enter you.
`/claim` takes over your rating from an imported sheet."""),
    ),
    Subject.YOU: (
        N_("Your settings"),
        N_("""\
`/preferences` has the board's look, pings and your language.
`/vacation` stops your clocks.
`/block` and `/unblock` decide who may challenge you.
`/mydata` shows or erases what is stored about you."""),
    ),
    Subject.DIRECTING: (
        N_("Directing"),
        N_("""\
`/tournament create` and `/league create` open an event.
`/director` rules on matches, and imports a club's ratings.
`/settings` is for those who can manage the server."""),
    ),
}


def help_post(subject: Subject | None, *, director: bool) -> Post:
    offered = {
        one: page for one, page in _PAGES.items() if director or one is not Subject.DIRECTING
    }
    if subject and subject in offered:
        title, text = map(say, offered[subject])
    else:
        title = _("Backgammon")
        text = _("`/play` starts a game, or teaches you in five minutes.\nFor more, tap a subject.")
    buttons = [
        Button(say(name), "help", (one,), Style.primary if one is subject else Style.secondary)
        for one, (name, _text) in offered.items()
    ]
    return Post(embed=embed(title, text), rows=in_rows([*buttons, glossary_button()], 3))
