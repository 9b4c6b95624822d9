import pytest

from tests.harness import text_of
from tests.tournaments.hall import Hall

pytestmark = pytest.mark.whole_bot

SERVERS_ONLY = {
    "claim",
    "matches",
    "seek",
    "director",
    "leaderboard",
    "league",
    "profile",
    "resume",
    "settings",
    "tournament",
}
GUILD, DIRECT_MESSAGE = 0, 1
DEFERRED = 5


def registered(sim):
    puts = [r for r in sim.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")]
    return {command["name"]: command for command in puts[-1].json if command["type"] == 1}


async def test_commands_that_need_a_server_are_not_offered_in_direct_messages(sim):
    contexts = {name: sorted(command["contexts"]) for name, command in registered(sim).items()}
    assert {name for name in contexts if contexts[name] == [GUILD]} == SERVERS_ONLY
    assert contexts["challenge"] == contexts["mydata"] == [GUILD, DIRECT_MESSAGE]


async def test_every_option_has_a_description(sim):
    def described(part):
        return part["description"] != "…" and all(map(described, part.get("options", ())))

    assert [name for name, command in registered(sim).items() if not described(command)] == []


@pytest.mark.parametrize("command", ["export", "mydata", "tournament export"])
async def test_a_file_is_never_the_first_answer(sim, command):
    hall = Hall(sim)
    await hall.begin("knockout", 2)
    await sim.quick_match(sim.ann, sim.bob)
    options = {"name": "Cup"} if command == "tournament export" else {}
    answer = (await sim.slash(sim.ann, command, **options)).response
    first = [r for r in sim.env.http_requests if r.path.endswith("/callback")][-1]
    assert first.json["type"] == DEFERRED
    assert answer.ephemeral
    assert answer.attachments


async def test_every_command_that_a_direct_message_offers_can_be_used_there(sim):
    ann, bob = sim.ann.user, {"player": sim.bob.user}
    needed = {"move": {"play": "8/5"}, "block": bob, "unblock": bob}
    offered = [name for name, one in registered(sim).items() if DIRECT_MESSAGE in one["contexts"]]
    assert len(offered) > 20
    for name in offered:
        answer = text_of(await ann.slash(name, **needed.get(name, {})))
        assert answer
        assert "only in a server" not in answer, name
