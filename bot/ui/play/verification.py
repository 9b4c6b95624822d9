"""The answer to `/verify`."""

import re
from contextlib import suppress

import discord

from bot.engine.dice import seed_hash
from bot.model.matches import MatchView
from bot.plurals import count
from bot.services.play.archive import Archived
from bot.services.play.verification import MEAN_PIPS, Rolls, verify
from bot.ui import words
from bot.ui.posts import Post, embed
from bot.ui.reply import DISCORD_TROUBLE


async def published_hash(client: discord.Client, view: MatchView) -> str | None:
    """Read from Discord, as our own database proves nothing. Empty if the message was edited."""
    channel_id = view.screen.seed_channel_id or view.channel_id
    with suppress(*DISCORD_TROUBLE):
        channel = client.get_partial_messageable(channel_id or 0)
        message = await channel.fetch_message(view.seed_message_id or 0)
        found = re.search(r"`([0-9a-f]{64})`$", message.content)
        return found[1] if found and not message.edited_at else ""
    return None


def verification_post(archived: Archived, published: str | None) -> Post:
    view, checked = archived.view, verify(archived)
    hashed, link = seed_hash(view.seed), words.seed_link(view)
    if checked.wrong:
        rolls = (
            f"❌ {len(checked.wrong)} of {checked.rolls} rolls do not follow from the seed; "
            f"the first is roll {checked.wrong[0]}."
        )
    else:
        rolls = f"✅ All {checked.rolls} rolls follow from the seed."
    if published is None:
        promise = (
            f"⚠️ I can't read [the message]({link}) that gave the seed's hash. Compare it yourself."
        )
    elif published == hashed:
        promise = f"✅ The seed fits the hash [posted]({link}) before the first roll."
    else:
        promise = (
            f"❌ The seed does not fit [the message]({link}) with its hash, or that was edited."
        )
    sides = map(_against_chance, words.names(view), checked.sides)
    numbers = f"Seed: `{view.seed}`\nHash: `{hashed}`\nMessage: `{view.seed_message_id}`"
    text = "\n\n".join([f"{promise}\n{rolls}", *sides, numbers])
    return Post(
        embed=embed(
            f"The dice of match {view.id}",
            text,
            "Opening rolls are checked, but not compared with chance.",
        )
    )


def _against_chance(name: str, rolls: Rolls) -> str:
    if not rolls.dice:
        return f"**{name}** had no roll after the opening."
    if abs(rolls.deviation) < 2:
        verdict = "That is ordinary."
    else:
        way = "high" if rolls.deviation > 0 else "low"
        verdict = f"That is {way}: fair dice stray so far in about one match in 20, or fewer."
    return (
        f"**{name}**: {count(len(rolls.dice), 'roll')}, "
        f"{count(rolls.doubles, 'double')} (chance gives {len(rolls.dice) / 6:.1f}), "
        f"{rolls.mean_pips:.2f} pips a roll (chance gives {MEAN_PIPS:.2f}). {verdict}"
    )
