"""Asking the channel."""

import json

import discord
import pytest

from bot.core.clock import DAY
from bot.formats import parse_id
from bot.positions import polls
from bot.study.tallies import answer_from
from tests.harness import labels, pinged, refusal, text_of
from tests.positions.examples import DOUBLED, LAST_ROLL, OPENING, START, analysed, answer, press

ASK = "Ask the channel"


async def asked(sim, who=None, position=OPENING):
    await press(sim, who or sim.ann, ASK, position)
    return sim.board()


def now(sim, message):
    return next(one for one in sim.messages() if one.id == message.id)


async def exported(sim, who):
    sent = (await sim.slash(who, "mydata", action="export")).response
    data = json.loads(await sent.attachments[0].read())
    return len(data["positions_asked"]), [one["action"] for one in data["positions_answered"]]


@pytest.mark.both_databases
async def test_from_an_analysis_to_the_reveal(coached):
    sim = coached
    await sim.click(sim.ann, ASK, await analysed(sim, sim.ann))
    (question,) = sim.messages()
    assert f"<@{sim.ann.id}> asks" in question.content
    assert "White to play 3-1" in text_of(question)
    assert (labels(question), pinged(question)) == (["Answer", "Reveal"], [])
    right = await answer(sim, sim.ann, question, "8/5", "6/5", "Confirm")
    changed = await answer(sim, sim.bob, question, "8/5", "6/5", "Confirm")
    assert text_of(right) == text_of(changed)
    for label in ("Change it", "24/23", "23/20", "Confirm"):
        await sim.click(sim.bob, label, changed)
    await answer(sim, sim.cat, question, "24/21", "21/20", "Confirm")
    await sim.restart()
    await sim.wait(15)
    assert "3 answers" in text_of(now(sim, question))
    assert "24/20" not in text_of(now(sim, question))
    assert "Only whoever asked" in refusal(await sim.click(sim.bob, "Reveal", question))

    await sim.race((sim.ann, question, "Reveal"), (sim.ann, question, "Reveal"))
    await sim.wait(0)
    question, verdict = sim.messages()
    told = text_of(verdict)
    assert "**3 answers**\n❌ `24/20` · 👤 2 · loses 0." in told
    assert "✅ `8/5 6/5` · 👤 1 · best" in told
    assert "Why `8/5 6/5` is better than `24/20`" in told
    assert labels(question) == ["See the verdict"]
    assert "❌ `24/20` loses" in refusal(await sim.click(sim.bob, "My result", verdict))
    assert await exported(sim, sim.ann) == (1, ["8/5 6/5"])


@pytest.mark.long
async def test_after_a_day_it_is_revealed_by_itself_and_later_forgotten(coached):
    sim = coached
    question = await asked(sim, position=DOUBLED)
    await answer(sim, sim.bob, question, "Drop")
    late = await answer(sim, sim.cat, question)
    await sim.restart(down_for=DAY, crash=True)
    await sim.wait(0)
    _question, verdict = sim.messages()
    assert "✅ drop · 👤 1 · best" in text_of(verdict)
    assert "Drop: playing on" in text_of(verdict)
    await sim.click(sim.cat, "Take", late)
    assert "none from you" in text_of(late)
    await sim.wait(polls.KEPT_FOR)
    assert "no longer stored" in refusal(await sim.click(sim.bob, "My result", verdict))
    assert (await exported(sim, sim.bob), len(sim.messages())) == ((0, []), 2)


@pytest.mark.both_databases
@pytest.mark.long
async def test_erasing_takes_a_members_answer_and_name_but_leaves_the_question(coached):
    sim = coached
    question = await asked(sim, position=DOUBLED)
    for who, action in ((sim.ann, "Take"), (sim.bob, "Drop")):
        await answer(sim, who, question, action)
    sure = (await sim.slash(sim.ann, "mydata", action="erase")).response
    await sim.click(sim.ann, "Yes, erase", sure)
    assert str(sim.ann.id) not in await sim.dump()
    await sim.wait(DAY)
    question, verdict = sim.messages()
    assert "**1 answer**\n✅ drop" in text_of(verdict)
    assert "<@" not in text_of(question)


@pytest.mark.long
async def test_limits_and_places(coached):
    sim = coached
    rolls = iter(f"{high}{low}" for high in range(1, 7) for low in range(1, high + 1))

    async def ask(who, channel=None):
        return await press(sim, who, ASK, f"{START}:0:0:1:{next(rolls)}:0:0:0:0", channel)

    await asked(sim, position=LAST_ROLL)
    assert "already put" in refusal(await press(sim, sim.bob, ASK, LAST_ROLL))
    for who in [sim.ann] * 2 + [sim.bob] * 3 + [sim.cat] * 3 + [dan := sim.member("Dan")]:
        assert "asks the channel" in text_of(await ask(who))
    assert "You have 3 positions open" in refusal(await ask(sim.ann))
    assert "This channel has 10" in refusal(await ask(dan))
    silenced = {sim.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = sim.guild.create_text_channel("news", overwrites=silenced)
    assert "where you can write" in refusal(await ask(dan, news))
    assert "Embed Links" in refusal(await ask(dan, sim.channel_denying(embed_links=False)))
    assert "nothing to decide" in refusal(await press(sim, dan, ASK, f"{START}:1:-1:1:00:0:0:0:7"))
    private = (await dan.user.slash("analyse", position=LAST_ROLL)).response
    assert "only in a server" in text_of(await dan.user.click(private, label=ASK))


@pytest.mark.long
async def test_a_crowds_answers_share_an_edit(coached):
    sim = coached
    question = await asked(sim, position=DOUBLED)
    before = len(sim.global_requests())
    for number in range(100):
        member = sim.member(f"Member {number}")
        await sim.press(member, sim.blank(sim.channel, member), "bg1:poll-cube:1:take")
    await sim.wait(15)
    assert "100 answers" in text_of(now(sim, question))
    assert len(sim.global_requests()) - before == 1


@pytest.mark.long
async def test_the_best_answer_is_listed_however_rare(coached):
    sim = coached
    question, state = await asked(sim), parse_id(OPENING)
    wrong = [str(play) for play in state.plays if str(play) != "8/5 6/5"]
    for user_id, action in enumerate(["8/5 6/5", *wrong, *wrong], 1):
        await polls.answer(sim.core, 1, user_id, answer_from(state, action))
    await sim.click(sim.ann, "Reveal", question)
    await sim.wait(0)
    assert "✅ `8/5 6/5` · 👤 1 · best\nOther answers: 14" in text_of(sim.board())


@pytest.mark.long
async def test_a_question_that_a_moderator_has_deleted_is_dropped(coached):
    sim = coached
    question = await asked(sim, position=DOUBLED)
    board = await answer(sim, sim.bob, question)
    await question.delete()
    await sim.click(sim.bob, "Take", board)
    await sim.wait(2 * DAY)
    assert (sim.messages(), await exported(sim, sim.bob)) == ([], (0, []))
