import pytest

from tests.tournaments.hall import Hall

SERVERS_ONLY = {"director", "leaderboard", "league", "profile", "resume", "settings", "tournament"}
GUILD, DIRECT_MESSAGE = 0, 1
DEFERRED = 5


def registered(sim):
    puts = [r for r in sim.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")]
    return {command["name"]: command for command in puts[-1].json}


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
