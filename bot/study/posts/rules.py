"""The pages of `/rules`, each with a picture from `bot.render.lessons`."""

from bot.chat.posts import Button, Post, Style, Upload, embed, illustrate, page_buttons, page_of
from bot.engine.rules import Variant
from bot.language import N_, _, say
from bot.members.model import Preferences
from bot.play.words.terms import difference
from bot.render.lessons import CAPTIONS, lesson_png
from bot.render.scene import Theme

PAGES = {
    "board": (
        N_("The board"),
        N_(
            "The 24 triangles are called **points**, and the ridge down the middle is the **bar**. "
            "Each player has a **home board** and an **outer board**, and counts the points from "
            "their own side: your 1-point is your opponent's 24-point."
        ),
    ),
    "set-up": (
        N_("The set-up"),
        N_(
            "Each player has 15 checkers: two on the 24-point, five on the 13, three on the 8 and "
            "five on the 6. To begin, each rolls one die. The higher plays both numbers, and a tie "
            "is rolled again. After that you take turns, with two dice."
        ),
    ),
    "aim": (
        N_("The aim"),
        N_(
            "Your checkers travel from 24 down to 1, and your opponent's come the other way. Bring "
            "all 15 into your home board, then take them off. Whoever has all off first wins. Your "
            "**pip count** is how far your checkers still have to go: the lower, the better."
        ),
    ),
    "moving": (
        N_("Moving"),
        N_(
            "Each die moves one checker that many points: two checkers, or one checker twice. "
            "`13/8` means from the 13-point to the 8-point. You can't land where your opponent has "
            "two or more checkers, not even between your two dice. Play both dice if you can. If "
            "only one or the other can be played, play the larger."
        ),
    ),
    "doubles": (
        N_("Doubles"),
        N_(
            "When both dice show the same number, you play it **four** times, shared among your "
            "checkers as you like. Play as many of the four as you can."
        ),
    ),
    "hitting": (
        N_("Hitting"),
        N_(
            "A checker alone on a point is a **blot**. Land on your opponent's blot and you "
            "**hit** it: it goes to the bar and must start its journey again. A hit is written "
            "with a star, as in `13/10*`."
        ),
    ),
    "bar": (
        N_("The bar"),
        N_(
            "While you have a checker on the bar, no other may move. It **enters** in your "
            "opponent's home board: a 1 on the 24-point, a 6 on the 19-point. If the points that "
            "you rolled are blocked, you lose the turn."
        ),
    ),
    "bearing-off": (
        N_("Bearing off"),
        N_(
            "Once all your checkers are home, a die takes one off from the point with its number, "
            "or moves one as usual. A die above your highest checker takes that checker off. If "
            "you are hit, you must bring that checker home again before you go on."
        ),
    ),
    "gammons": (
        N_("Gammons"),
        N_(
            "A win is worth 1 point. If the loser has borne off nothing, it is a **gammon**, worth "
            "2. If the loser also has a checker on the bar or in the winner's home board, it is a "
            "**backgammon**, worth 3."
        ),
    ),
    "cube": (
        N_("The cube"),
        N_(
            "Before you roll you may **double** the stakes. Your opponent can **drop**, and lose "
            "what the game was worth, or **take**, and play on for twice as much. Whoever takes "
            "owns the cube, and is the only one who can double next. As a rule of thumb, take if "
            "you would win at least one game in four."
        ),
    ),
    "match": (
        N_("Match play"),
        N_(
            "Games follow each other until one player has the agreed number of points. When "
            "someone first comes within one point of winning, the next game is the **Crawford "
            "game**, played without the cube. After it the cube is back."
        ),
    ),
    "blots": (
        N_("Guard your blots"),
        N_(
            "Two checkers on a point can't be hit. If you must leave a blot, count the rolls that "
            "hit it: one that is six or fewer points from an enemy checker is hit far more often "
            "than one farther away. The nearer home it is, the more a hit costs you."
        ),
    ),
    "primes": (
        N_("Build points and primes"),
        N_(
            "Each point that you hold is one where your opponent can't land. Points in a row are a "
            "**prime**, and nothing can jump one of six. Your 5-point, 4-point and 7-point are the "
            "best to make early."
        ),
    ),
    "develop": (
        N_("Develop all your checkers"),
        N_(
            "A tall stack does little. Spread spare checkers to where they can help to make a "
            "point next turn, and don't bury them on your 1-point. Start your two back checkers "
            "moving before they are walled in."
        ),
    ),
    "attack": (
        N_("Attack with judgement"),
        N_(
            "A hit costs your opponent ground and half a roll. Attack when you hold more home "
            "points than they do and have checkers close by. If their home board is the stronger, "
            "a hit in return will hurt you more. When you lead the race, get home safely."
        ),
    ),
    "odds": (
        N_("Play the odds"),
        N_(
            "Two dice fall in 36 ways, and 11 of them show any one number. With combinations, 17 "
            "rolls hit a blot 6 points away, 6 hit one 7 away, and 2 hit one 11 away. In a "
            "friendly match, `/odds` counts them for you."
        ),
    ),
    "tavla": (
        N_("Tavla"),
        N_(
            "Tavla, or portes, has **no cube**, and so no Crawford game. A gammon scores 2, and a "
            "backgammon no more. Here every game begins as in backgammon: each rolls one die, and "
            "the higher plays those two numbers, with no new roll. To play it, `/challenge` with "
            "`variant:tavla`."
        ),
    ),
    "nackgammon": (
        N_("Nackgammon"),
        N_(
            "Only the set-up differs: each player has two checkers on the 24-point, two on the 23, "
            "four on the 13, three on the 8 and four on the 6. To play it, `/challenge` with "
            "`variant:nackgammon`."
        ),
    ),
    "money": (
        N_("Money play"),
        N_(
            "Games follow each other, for points only, until either player taps **Stop** before "
            "rolling or moving in a new one. By the **Jacoby rule**, gammons count only once a "
            "double has been taken. Whoever is doubled may **beaver**: take, double again at once, "
            "and keep the cube. To play it, `/challenge` with `variant:money`."
        ),
    ),
}
_COURSE = list(PAGES).index("tavla")
"""The pages after these are about other ways to play, which a first game does not need."""
_NOT_IN_TAVLA = "gammons", "cube", "match"


def rules_post(number: int, preferences: Preferences, *, may_attach: bool, computer: bool) -> Post:
    """Show a page of the rules. `computer` is whether it can play."""
    number = max(1, min(number, len(PAGES)))
    name, (title, text) = list(PAGES.items())[number - 1]
    page = embed(say(title), say(text), page_of(number, len(PAGES)))
    uploads = []
    if may_attach:
        caption = say(CAPTIONS[name])
        page.description = f"{page.description}\n\n{caption}"
        picture = lesson_png(name, Theme(preferences.theme))
        uploads = illustrate(page, Upload(f"{name}.png", picture, caption))
    if name in _NOT_IN_TAVLA:
        page.description = f"{page.description}\n\n{difference(Variant.TAVLA)}"
    buttons, onward = page_buttons("rules", (), number, len(PAGES)), None
    if number == 1:
        buttons.append(Button(_("Teach me"), "lesson"))
        game = "first-game" if computer else "quick-game"
        buttons.append(Button(_("Play a first game"), game, style=Style.success))
    last = number in (_COURSE, len(PAGES))
    if last and computer:
        buttons.append(Button(_("Play a first game"), "first-game", style=Style.success))
        onward = _(
            "That is all you need. Play a first game against me at my gentlest, with `/hint` "
            "whenever you are unsure, or `/challenge` a friend with `rated:false`."
        )
    elif last:
        onward = _(
            "That is all you need. For a first game, `/challenge` a friend with `rated:false`."
        )
    second = embed(None, onward) if onward else None
    return Post(embed=page, second_embed=second, rows=[buttons], uploads=uploads)
