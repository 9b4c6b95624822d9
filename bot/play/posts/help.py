"""How to play on the board, and what the words mean."""

from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed
from bot.engine.rules import Rules
from bot.language import N_, _, folded, say
from bot.play.words.glossary import glossary
from bot.play.words.terms import difference

HOW_TO_PLAY = N_("""\
Your checkers run from point 24 down to 1. Bring them all to points 1–6, then take them off.

1. Tap **Roll**.
2. Tap a step for each die. `13/8` moves a checker from point 13 to point 8, and a `*` means \
that it hits. A blue button makes two steps at once.
3. Tap **Confirm**. Until then, **Undo** takes a step back. You can also type a play with `/move`.

Only legal steps are offered, so you can't break a rule.""")

_UNSURE = N_("""\
Unsure? `/hint` shows the best plays, and the tutor in `/preferences` warns you before a blunder. \
Both work against me, and in a friendly: `/challenge` with `rated:false`.""")


def glossary_button() -> Button:
    # Translators: Opens the glossary.
    return Button(_("Explain words"), "glossary")


def glossary_post(seen: str) -> Post:
    """Explain every term, first those that stand in the text which was `seen`."""
    text = folded(seen)
    entries = sorted(glossary(), key=lambda entry: folded(entry[0]) not in text)
    lines = (f"**{term}** · {meaning}" for term, meaning in entries)
    return Post(embed=embed(_("What the words mean"), words.lines(*lines)))


def how_to_play_post(rules: Rules) -> Post:
    if not rules.has_cube:
        stakes = difference(rules.variant)
    elif rules.length != 1:
        stakes = _("**Double** raises the stakes: you can leave it alone for now.")
    else:  # Any win takes the match, so nobody may double.
        stakes = ""
    text = words.paragraphs(say(HOW_TO_PLAY), stakes, say(_UNSURE))
    return Post(embed=embed(_("How to play"), text), rows=_learn())


def _learn() -> list[list[Button]]:
    return [[Button(_("Learn the rules"), "rules", (1,), Style.primary), glossary_button()]]
