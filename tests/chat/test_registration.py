"""Commands are registered again for any change that Discord would show, and only then."""

import copy

import pytest
from discord import app_commands

from bot.chat.registration import register_commands
from tests.wire import payloads

pytestmark = pytest.mark.whole_bot


def option(commands, name, option_name):
    return next(one for one in commands[name]["options"] if one["name"] == option_name)


CHANGES = {
    "gone": lambda all_: all_.pop("roll"),
    "description": lambda all_: all_["roll"].update(description="Old"),
    "contexts": lambda all_: all_["leaderboard"].update(contexts=[0, 1]),
    "permissions": lambda all_: all_["roll"].update(default_member_permissions="8"),
    "subcommand": lambda all_: all_["director"]["options"].pop(),
    "required": lambda all_: option(all_, "move", "play").update(required=False),
    "choice": lambda all_: option(all_, "mydata", "action")["choices"].pop(),
    "range": lambda all_: option(all_, "vacation", "days").update(max_value=3),
    "length": lambda all_: option(all_, "director", "void")["options"][1].update(max_length=3),
}


async def test_only_a_change_registers_them_again(sim, monkeypatch):
    bot, synced = sim.env.bot, []
    sent = next(r.json for r in sim.env.http_requests if r.method == "PUT")
    assert all(command["integration_types"] == [0] for command in sent)
    stored = {command["name"]: payloads.registered(command) for command in sent}

    async def fetch():
        return [app_commands.AppCommand(data=one, state=bot._connection) for one in held.values()]

    async def sync():
        synced.append(name)

    monkeypatch.setattr(bot.tree, "fetch_commands", fetch)
    monkeypatch.setattr(bot.tree, "sync", sync)
    for name, change in ({"nothing": len} | CHANGES).items():  # noqa: B007
        change(held := copy.deepcopy(stored))
        await register_commands(bot)
    assert synced == list(CHANGES)

    name, held = "installs", stored
    bot.tree.allowed_installs.user = True
    await register_commands(bot)
    assert synced == [*CHANGES, "installs"]
