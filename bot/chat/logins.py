"""Sparing the day's logins. Discord resets the token of a bot that uses them all.

Discord keeps the count, so this holds however the last process died, and across machines.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

_FREE_SHARE = 0.25
# For the logins that follow a lost session, which discord.py makes without asking.
_RESERVE = 20


def pause_before_login(limits: discord.SessionStartLimits, shards: int) -> float:
    """No pause while logins are plenty; then what is left is spread over the rest of the day."""
    if limits.total - limits.remaining < limits.total * _FREE_SHARE:
        return 0
    starts_left = (limits.remaining - _RESERVE) // shards
    return limits.reset_after / 1000 / (max(starts_left, 0) + 1)


async def wait_to_log_in(client: discord.AutoShardedClient) -> None:
    limits = await client.fetch_session_start_limits()
    # Other processes draw on the same logins, so all shards count.
    if pause := pause_before_login(limits, client.shard_count or 1):
        log.warning(
            "Only %s of today's %s logins are left: is the bot crashing? Waiting %.0f s.",
            limits.remaining,
            limits.total,
            pause,
        )
        await asyncio.sleep(pause)
