"""Two servers, their members, and what each of them can see."""

from dataclasses import dataclass, field

import discord

from bot.commands.store import audit
from bot.core.work import query
from bot.play import lookup


@dataclass
class Server:
    word: str
    """In every name that is given there, and in none that is given elsewhere."""
    guild: object
    halls: list
    members: list
    """The first can manage it. The last is in both servers, under two nicknames."""
    banned: set = field(default_factory=set)
    shut_out: set = field(default_factory=set)
    """Each is the ID of a member, with that of a hall."""

    @property
    def present(self):
        return [one for one in self.members if one.id not in self.banned]

    def who_sees(self, hall):
        return [one for one in self.present if (one.id, hall.id) not in self.shut_out]

    @property
    def channels(self):
        return [*self.halls, *(thread for hall in self.halls for thread in hall.threads)]

    @property
    def secrets(self):
        ids = [self.guild, *self.channels, *self.members[:-1]]
        return [self.word.lower(), *(str(one.id) for one in ids)]


class World:
    def __init__(self, sim):
        self.sim = sim
        self.traveller = sim.env.create_user("Traveller")
        self.servers = [self._server(word) for word in ("Alder", "Birch")]

    def _server(self, word):
        env = self.sim.env
        guild = env.create_guild(word)
        no_threads = {guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
        halls = [
            guild.create_text_channel("backgammon"),
            guild.create_text_channel("no-threads", overwrites=no_threads),
        ]
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        members = [guild.add_member(env.create_user(f"{word}Eve"), roles=[admins])]
        for name in (f"{word}Ann", f"{word} *Bob* @everyone <#1> `x`"):
            members.append(guild.add_member(env.create_user(name)))
        members.append(guild.add_member(self.traveller, nick=f"{word}Cat"))
        return Server(word, guild, halls, members)

    def places(self):
        """By ID: each channel, its server or None, and those who can act in it."""
        found = {
            channel.id: (channel, server, server.who_sees(hall))
            for server in self.servers
            for hall in server.halls
            for channel in (hall, *hall.threads)
        }
        for user in (member.user for server in self.servers for member in server.members):
            found[user.dm_channel.id] = user.dm_channel, None, [user]
        return found

    def home_of(self, user_id):
        return next(one for one in self.servers if user_id in (m.id for m in one.members))

    def sees(self, user_id, channel_id):
        return any(one.id == user_id for one in self.places()[channel_id][2])

    async def matches(self):
        return await _all_matches(self.sim.core)


@query
async def _all_matches(work):
    keys = await audit.keys(work.tx, "matches")
    return [await lookup.by_id(work, key, lock=False) for key in sorted(keys)]


def buttons_of(record):
    """Those of a message that can be pressed."""
    rows = (row["components"] for row in record.components)
    return [one for row in rows for one in row if one.get("custom_id") and not one.get("disabled")]


def action_of(button):
    return button["custom_id"].split("@")[0].split(":")[1]
