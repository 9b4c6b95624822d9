import pytest

from bot.core.clock import DAY, MINUTE
from bot.engine.dice import seed_hash
from tests.harness import labels, pinged, refusal, text_of


async def test_a_challenge_is_a_rated_3_point_match_that_starts_with_the_hash(sim):
    challenge = await sim.challenge()
    assert "rated 3-point match" in text_of(challenge)
    assert pinged(challenge) == [sim.bob.id]
    sim.dice.extend([(2, 2), (1, 6)])
    await sim.click(sim.bob, "Accept", challenge)

    accepted, hashed, board = sim.messages()
    session = await sim.stored()
    assert labels(accepted) == []
    assert seed_hash(session.seed) in hashed.content
    assert (session.seed_message_id, hashed.edited_at) == (hashed.id, None)
    assert pinged(board) == [sim.bob.id]
    assert "A tie" in text_of(board)
    assert "**6-1** to play" in text_of(board)
    assert session.seed not in sim.env.transcript() + "".join(map(text_of, sim.messages()))


@pytest.mark.parametrize(
    ("who", "label", "reason"),
    [
        ("ann", "Accept", "your own challenge"),
        ("cat", "Accept", "someone else"),
        ("cat", "Decline", "someone else"),
        ("bob", "Withdraw", "Only the challenger"),
    ],
)
async def test_only_the_right_person_answers_a_challenge(sim, who, label, reason):
    challenge = await sim.challenge()
    assert reason in refusal(await sim.click(getattr(sim, who), label, challenge))
    assert labels(challenge) == ["Accept", "Decline", "Withdraw"]


async def test_a_challenge_can_be_declined_withdrawn_or_left_to_lapse(sim):
    first, second, third = [await sim.challenge() for _ in range(3)]
    live = await sim.challenge(pace="live")
    await sim.click(sim.bob, "Decline", first)
    await sim.click(sim.ann, "Withdraw", second)
    await sim.wait(10 * MINUTE)
    assert "lapsed" in live.content
    await sim.wait(6 * DAY)
    assert "Accept" in labels(third)
    await sim.wait(DAY)
    assert ["declined" in first.content, "withdrawn" in second.content] == [True, True]
    assert "lapsed" in third.content
    assert labels(first) == labels(second) == labels(third) == []


async def test_neither_oneself_nor_another_bot_can_be_challenged(sim):
    other_bot = sim.guild.add_member(sim.env.create_user("Robo", bot=True))
    assert "yourself" in refusal(await sim.slash(sim.ann, "challenge", opponent=sim.ann))
    assert "Other bots" in refusal(await sim.slash(sim.ann, "challenge", opponent=other_bot))
    assert sim.messages() == []


async def test_an_open_challenge_goes_to_whoever_accepts_first(sim):
    challenge = (await sim.slash(sim.ann, "challenge")).response
    results = await sim.race((sim.cat, challenge, "Accept"), (sim.bob, challenge, "Accept"))
    assert "already been accepted" in refusal(results[1])
    assert (await sim.stored()).names == ("Ann", "Cat")


async def test_a_challenge_is_not_accepted_by_a_button_elsewhere_that_has_its_key(sim):
    await sim.slash(sim.ann, "challenge", sim.guild.create_text_channel("other"))
    assert "no longer stored here" in refusal(await sim.click_id(sim.bob, "bg1:accept:1"))


async def test_a_second_match_in_a_channel_gets_a_thread(sim):
    await sim.start()
    await sim.start((6, 5), players=(sim.ann, sim.cat))
    [thread] = sim.channel.threads
    assert thread.mention in sim.messages()[-1].content
    assert set(pinged(sim.messages(thread)[0])) == {sim.ann.id, sim.cat.id}
    await sim.slash(sim.ann, "move", thread, play="24/13")
    assert (await sim.state()).dice == (3, 1)
    assert (await sim.state(thread)).turn == 1


async def test_without_threads_a_busy_channel_refuses_and_the_challenge_stays(sim):
    channel = sim.channel_denying(create_public_threads=False)
    assert "Create Public Threads" in text_of(await sim.challenge(channel, thread=True))
    await sim.start(channel=channel)
    second = await sim.challenge(channel, (sim.ann, sim.cat))
    assert "already has a match" in refusal(await sim.click(sim.cat, "Accept", second))
    await sim.resign(sim.ann, channel)
    await sim.click(sim.cat, "Accept", second)
    assert "Cat" in text_of(sim.board(channel))


async def test_a_missing_permission_is_named(sim):
    channel = sim.channel_denying(embed_links=False)
    assert "Embed Links" in refusal(await sim.slash(sim.ann, "challenge", channel))


async def test_challenges_that_are_not_accepted_are_limited(sim):
    for _ in range(5):
        await sim.click(sim.ann, "Withdraw", await sim.challenge())
    assert "5 challenges to that player" in text_of(await sim.challenge())
    for number in range(15):
        await sim.challenge(players=(sim.ann, sim.member(f"Player {number}")))
    assert "20 challenges" in text_of(await sim.challenge(players=(sim.ann, sim.cat)))
    await sim.wait(DAY)
    assert "Accept" in labels(await sim.challenge())


async def test_a_block_stops_challenges_and_open_ones_too(sim):
    await sim.slash(sim.bob, "block", player=sim.ann)
    assert "takes no challenges" in text_of(await sim.challenge())
    anyone = (await sim.slash(sim.bob, "challenge")).response
    assert "takes no matches" in refusal(await sim.click(sim.ann, "Accept", anyone))
    await sim.slash(sim.bob, "unblock", player=sim.ann)
    assert "Accept" in labels(await sim.challenge())


async def test_a_rematch_asks_on_the_same_terms(sim):
    await sim.quick_match(sim.ann, sim.bob, length=5, pace="relaxed", rated=False)
    assert "Only its players" in refusal(await sim.click(sim.cat, "Rematch"))
    await sim.click(sim.bob, "Rematch")
    asked = sim.messages()[-1]
    assert "friendly 5-point match" in asked.content
    assert "Relaxed" in asked.content
    assert pinged(asked) == [sim.ann.id]


async def test_a_server_sets_its_channels_threads_length_and_pace(sim):
    admin, lounge = sim.admin(), sim.guild.create_text_channel("lounge")
    earlier = await sim.challenge(lounge)
    await sim.slash(
        admin, "settings", add_channel=sim.channel, threads=True, length=7, pace="relaxed"
    )
    assert sim.channel.mention in text_of(await sim.challenge(lounge))
    assert sim.channel.mention in refusal(await sim.click(sim.bob, "Accept", earlier))
    await sim.start()
    [thread] = sim.channel.threads
    assert "match to 7" in text_of(sim.board(thread))
    assert "relaxed" in text_of(sim.board(thread))
    await sim.slash(admin, "settings", clear="channels")
    assert "Accept" in labels(await sim.challenge(lounge))


async def test_settings_are_for_managers_even_where_discord_shows_the_command(sim):
    await sim.env.bot.http.bulk_upsert_global_commands(
        sim.env.bot.application_id,
        [
            sim.env.bot.tree.get_command("settings").to_dict(sim.env.bot.tree)
            | {"default_member_permissions": None}
        ],
    )
    assert "Manage Server" in refusal(await sim.slash(sim.ann, "settings", length=9))


async def test_names_stay_text(sim):
    name = "@everyone **[x](y)** <@1> ||_"
    wild = sim.member("wild", nick=name)
    await sim.quick_match(wild, sim.bob)
    await sim.slash(wild, "leaderboard")
    await sim.slash(wild, "profile")
    for message in sim.messages():
        assert "@\u200beveryone \\*\\*\\[x\\](y)\\*\\* \\<\\@\u200b1\\> \\|\\|\\_" in text_of(
            message
        )
        assert not message.mention_everyone
