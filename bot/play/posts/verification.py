"""The answer to `/verify`."""

import re
from contextlib import suppress
from itertools import groupby

import discord

from bot.chat import words
from bot.chat.posts import Post, embed
from bot.chat.requests import DISCORD_TROUBLE, bounded
from bot.engine.dice import seed_hash
from bot.language import _, decimal, ngettext
from bot.play.archive import MEAN_PIPS, Archived, Rolls, Verification, verify
from bot.play.model.views import MatchView, SeedRolls
from bot.play.posts.names import escaped_names, seed_link

_ROOM_FOR_BURNT = 2500
_SEEDS_A_POST = 4


async def verification_posts(client: discord.Client, archived: Archived) -> list[Post]:
    """Make one post, or more if the match has had a great many seeds."""
    view, checked = archived.view, verify(archived)
    stretches = view.revealed_seeds
    promises = [_promise(view, one, await _published_hash(client, one)) for one in stretches]
    title = _("The dice of match {match}", match=view.id)
    note = _("Opening rolls are checked, but not compared with chance.")
    sides = list(map(_against_chance, escaped_names(view), checked.sides))
    if not stretches:  # It began from a position with its dice set.
        return [Post(embed=embed(title, _("No die was rolled in this match.")))]
    if len(stretches) == 1:
        verdict = words.lines(*promises, _rolls(checked), _burnt(checked))
        text = words.paragraphs(verdict, *sides, _numbers(stretches[0]))
        return [Post(embed=embed(title, text, note))]
    why = _("My records were restored during this match, and each restore brought a new seed.")
    text = words.paragraphs(words.lines(why, _rolls_of_several(checked), _burnt(checked)), *sides)
    seeds = [
        words.lines(
            _("**Rolls `{first}-{last}`**", first=one.rolls[0], last=one.rolls[1]),
            promise,
            _numbers(one),
        )
        for one, promise in zip(stretches, promises, strict=True)
    ]
    first, *rest = (
        embed(None, words.paragraphs(*seeds[start : start + _SEEDS_A_POST]))
        for start in range(0, len(seeds), _SEEDS_A_POST)
    )
    opening = Post(embed=embed(title, text, note), second_embed=first)
    return [opening, *(Post(embed=page) for page in rest)]


async def _published_hash(client: discord.Client, stretch: SeedRolls) -> str | None:
    """Read from Discord, as our own database proves nothing. Empty if the message was edited."""
    with suppress(*DISCORD_TROUBLE):
        channel = client.get_partial_messageable(stretch.channel_id or 0)
        message = await bounded(channel.fetch_message)(stretch.message_id)
        # The last, as a player's name comes before it.
        found = re.findall(r"`([0-9a-f]{64})`", message.content)
        return found[-1] if found and not message.edited_at else ""
    return None


def _numbers(stretch: SeedRolls) -> str:
    return _(
        "Seed: `{seed}`\nHash: `{hash}`\nMessage: `{message}`",
        seed=stretch.seed,
        hash=seed_hash(stretch.seed),
        message=stretch.message_id,
    )


def _promise(view: MatchView, stretch: SeedRolls, published: str | None) -> str:
    link = seed_link(view, stretch)
    if published is None:
        return _(
            "⚠️ I can't read [the message]({link}) that gave the seed's hash. Compare it yourself.",
            link=link,
        )
    if published == seed_hash(stretch.seed):
        return _("✅ The seed fits the hash [posted]({link}) before the first roll.", link=link)
    return _(
        "❌ The seed does not fit [the message]({link}) with its hash, or that was edited.",
        link=link,
    )


def _rolls_of_several(checked: Verification) -> str:
    return _rolls(checked) if checked.wrong else _("✅ Every roll follows from its seed.")


def _rolls(checked: Verification) -> str:
    if checked.wrong:
        return ngettext(
            "❌ {count} of {rolls} rolls does not follow from the seed: roll {first}.",
            "❌ {count} of {rolls} rolls do not follow from the seed; the first is roll {first}.",
            len(checked.wrong),
            rolls=checked.rolls,
            first=checked.wrong[0],
        )
    return ngettext(
        "✅ The {count} roll follows from the seed.",
        "✅ All {count} rolls follow from the seed.",
        checked.rolls,
    )


def _burnt(checked: Verification) -> str:
    """A run is written `7-9`, as the checker of `docs/dice.md` reads it."""
    if not checked.burnt:
        return ""
    runs = [
        [number for _index, number in run]
        for _gap, run in groupby(enumerate(checked.burnt), lambda pair: pair[1] - pair[0])
    ]
    numbers = " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    if len(numbers) > _ROOM_FOR_BURNT:
        numbers = f"{numbers[:_ROOM_FOR_BURNT].rpartition(' ')[0]} …"
    return ngettext(
        "{count} was seen while playing ahead and then burnt, so never played: roll `{numbers}`.",
        "{count} were seen while playing ahead and then burnt, so never played: rolls `{numbers}`.",
        len(checked.burnt),
        numbers=numbers,
    )


def _against_chance(name: str, rolls: Rolls) -> str:
    if not rolls.dice:
        return _("**{name}** had no roll after the opening.", name=name)
    if abs(rolls.deviation) < 2:
        verdict = _("That is ordinary.")
    elif rolls.deviation > 0:
        verdict = _("That is high: fair dice stray so far in about one match in 20, or fewer.")
    else:
        verdict = _("That is low: fair dice stray so far in about one match in 20, or fewer.")
    figures = [
        ngettext("{count} roll", "{count} rolls", len(rolls.dice)),
        # Translators: Rolls of two equal dice, not the cube.
        ngettext(
            "{count} double (chance gives {chance})",
            "{count} doubles (chance gives {chance})",
            rolls.doubles,
            chance=decimal(len(rolls.dice) / 6, 1),
        ),
        _(
            "{pips} pips a roll (chance gives {chance})",
            pips=decimal(rolls.mean_pips, 2),
            chance=decimal(MEAN_PIPS, 2),
        ),
    ]
    return words.lines(f"**{name}**: {' · '.join(figures)}", verdict)
