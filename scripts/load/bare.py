"""The peer: a discord.py bot that answers each click with one ready picture, and does no more."""

import io
import os

import discord

from tests.wire.launch import point_at_stand_in

_PICTURE = os.urandom(39_000)

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)


@client.event
async def on_ready() -> None:
    print("Ready", flush=True)


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    assert interaction.message
    view = discord.ui.View.from_message(interaction.message, timeout=None)
    view.stop()
    picture = discord.File(io.BytesIO(_PICTURE), "board.png")
    await interaction.response.edit_message(
        embeds=interaction.message.embeds, view=view, attachments=[picture]
    )


if __name__ == "__main__":
    point_at_stand_in()
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
