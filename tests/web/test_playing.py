import re

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.engine.position import Position
from bot.play.pings import OPEN_PAGES
from tests.harness import labels, pinged, refusal, text_of
from tests.web.club import link_on, web_club


def frames_of(board):
    return [frame for news in board.heard for frame in news.get("frames", ())]


@pytest.mark.both_databases
async def test_it_is_one_match_on_both_screens(club):
    sim, link = club.sim, await club.start((3, 1), (6, 5))
    ann, watcher = (
        await (await club.client(sim.ann)).open(link),
        await (await club.client()).open(link),
    )
    await ann.do("move", steps=[[8, 3], [6, 1]])
    await sim.wait(0)
    assert pinged(sim.board()) == [sim.bob.id]
    await sim.click(sim.bob, "Roll")
    await sim.play(sim.bob, "24/13")
    for board in (ann, watcher):
        await board.until(lambda state: state["version"] == 4)
        frames = frames_of(board)
        assert [frame["kind"] for frame in frames] == ["step", "step", "roll", "step", "step"]
        assert frames[-1]["lines"] == ["Bob rolled 6-5 and played 24/13."]
        assert frames[-1]["board"] == board.state["board"]
    assert ann.labels == ["Double", "Roll"]


@pytest.mark.both_databases
async def test_a_play_sent_twice_counts_once_and_a_stale_one_gets_the_present_board(club):
    link = await club.start((3, 1), (3, 1), (3, 1))
    ann, bob = await club.boards(link)
    play = {"version": ann.state["version"], "steps": [[8, 3], [6, 1]]}
    await ann.do("move", **play)
    await bob.until(lambda state: state["mine"])
    await bob.do("roll")
    await bob.do("type", text="8/5 6/5")
    await ann.until(lambda state: state["mine"])
    await ann.do("roll")
    present = await club.sim.position()
    assert "moved on" in (await ann.send("move", **play))["refusal"]
    assert ann.heard[-2]["state"]["graph"]
    assert await club.sim.position() == present


async def test_those_who_look_are_not_pinged_and_discords_board_keeps_its_pace(club):
    sim, link = club.sim, await club.start(length=1)
    boards, drawn = await club.boards(link), len(sim.env.http_requests)
    for board in boards:
        await board.look()
    plays = ["8/5 6/5", *(play for play in ("13/10", "13/10", "10/7", "10/7") for _ in "ab")]
    for turn, play in enumerate(plays):
        board = boards[turn % 2]
        await board.until(lambda state: state["mine"])
        await board.look()
        await board.do("type", text=play)
    await boards[1].until(lambda state: state["mine"])
    await boards[1].look()
    await sim.wait(5 * MINUTE)
    posts = [one for one in sim.env.http_requests[drawn:] if one.method == "POST"]
    assert len(posts) == 1
    assert pinged(sim.board()) == []
    assert "151 pips" in text_of(sim.board())
    assert f":1:{boards[1].state['version']}:" in sim.board().components[0].children[0].custom_id


@pytest.mark.parametrize("says_so", [True, False])
async def test_one_who_has_left_the_page_is_pinged(club, says_so):
    sim = club.sim
    _, bob = await club.boards(await club.start())
    await bob.look()
    if says_so:
        await bob.look(looking=False)
    await sim.play(sim.ann, "8/5 6/5")
    assert pinged(sim.board()) == [sim.bob.id] * says_so
    await sim.wait(MINUTE + 1)
    assert pinged(sim.board()) == [sim.bob.id]


async def test_an_offer_and_the_end_ping_nobody_who_is_looking(club):
    sim = club.sim
    _, bob = await club.boards(await club.start())
    await bob.look()
    await sim.slash(sim.ann, "resign")
    assert "offers to resign" in text_of(offer := sim.messages()[-1])
    await bob.until(lambda state: "offers to resign: single game" in state["prompt"])
    await bob.do("refuse")
    ann = await (await club.client(sim.ann)).open(link_on(sim.board()))
    assert [one["label"] for one in ann.state["resign"]["buttons"]] == ["Back", "Resign the match"]
    await ann.do("resign-match")
    await sim.wait(0)
    assert "Ann resigned" in (await bob.until(lambda state: state["verdict"]))["verdict"]
    assert pinged(offer) == pinged(sim.board()) == []
    assert "Open board" in labels(sim.board())


@pytest.mark.parametrize("looking", [False, True])
async def test_the_clock_runs_from_when_the_turn_is_seen_and_through_a_roll(club, looking):
    sim = club.sim
    ann, bob = await club.boards(await club.start(pace="live", length=3))
    await bob.look()
    if not looking:  # As if that page were served by another process.
        OPEN_PAGES.one(sim.core)._by_match.clear()
    await ann.do("type", text="8/5 6/5")
    await bob.until(lambda state: state["mine"])
    assert bob.state["clock"]["running"] == looking
    await bob.look()
    await sim.wait(20)
    await bob.do("roll")
    expected = {"seat": 1, "running": True, "delay": 0, "turn": 40, "banks": [360, 360]}
    assert bob.state["clock"] == expected


async def test_a_vacation_stops_the_clock_on_the_page(club):
    link = await club.start()
    await club.sim.wait(HOUR)
    await club.sim.slash(club.sim.ann, "vacation", days=2)
    await club.sim.wait(DAY)
    clock = (await (await club.client()).open(link)).state["clock"]
    assert (clock["turn"], clock["delay"]) == (23 * HOUR, DAY)


async def test_both_get_ready_and_time_is_given_and_then_claimed(club):
    sim = club.sim
    challenge = await sim.challenge(pace="live")
    await sim.wait(2 * MINUTE)
    await sim.click(sim.bob, "Accept", challenge)
    ann, bob = await club.boards(link_on(sim.messages()[-1]))
    assert ann.labels == bob.labels == ["Ready"]
    await ann.do("ready")
    assert ann.state["prompt"] == "Waiting for Bob to be ready."
    await bob.do("ready")
    await ann.until(lambda state: state["graph"])
    for do in ("give-time", "claim"):
        await sim.wait(10 * MINUTE)
        await bob.until(lambda state: state["mine"])
        assert bob.labels == ["Give more time", "Claim win"]
        await bob.do(do)
    assert bob.state["verdict"] == "Bob wins the match: Ann lost on time."


async def test_a_rematch_is_asked_and_answered_on_either_screen(club):
    sim = club.sim
    ann, bob = await club.boards(link := await club.start())
    watcher = await (await club.client()).open(link)
    await ann.do("resign-match")
    await ann.do("rematch")
    await bob.until(lambda state: state["prompt"] == "Ann asks for a rematch.")
    await bob.do("no-rematch")
    await ann.until(lambda _: ann.labels == ["Rematch"])
    await ann.do("rematch")
    assert "already" in (await ann.send("rematch"))["refusal"]
    await sim.wait(0)
    await sim.click(sim.bob, "Accept", sim.messages()[-1])
    await ann.until(lambda state: state["rematch"])
    assert club.site + ann.state["rematch"] == link_on(sim.board()) != link
    await watcher.send("nothing")
    assert "/match/2/" not in str(watcher.heard)


async def test_a_gammon_is_shown_and_then_the_next_game_with_its_tie(club):
    sim = club.sim
    link = await club.start((3, 1), (4, 4), (2, 5), length=5)
    await sim.set_up(position=Position.of({3: 1, 1: 1}, {7: 15}))
    _, bob = await club.boards(link)
    await sim.play(sim.ann, "3/off 1/off")
    await bob.until(lambda state: state["mine"])
    frames = frames_of(bob)
    assert [frame["kind"] for frame in frames] == ["step", "step", "result", "roll", "roll"]
    assert frames[2]["lines"] == [
        "Ann won: gammon × cube 1 = 2 points. Ann was first to bear off all their checkers. "
        "Bob had borne off none, so it is a gammon, which counts 2."
    ]
    assert frames[3]["board"]["dice"] == [[0, 4], [1, 4]]
    assert frames[4]["board"] == bob.state["board"]
    assert bob.state["board"]["score"] == [2, 0]


async def test_the_home_page_puts_what_waits_first_and_leads_to_the_next(club):
    sim, others = club.sim, [club.sim.guild.create_text_channel(name) for name in "ab"]
    theirs = await club.start((1, 3))
    first, second = [await club.start(channel=channel) for channel in others]
    ann = await club.client(sim.ann)
    listed = re.findall(r'href="(/match/[^"]+)', await ann.text("/"))
    assert [club.site + path for path in listed] == [first, second, theirs]
    for link, following in ((first, second), (second, f"{club.site}/")):
        board = await ann.open(link)
        await board.do("type", text="8/5 6/5")
        await board.look()
        assert any(news.get("waiting") for news in board.heard) == (link == first)
        assert str((await ann.get("/next")).url) == following
    assert "/match/" not in await (await club.client(sim.cat)).text("/")


async def test_preferences_are_followed_when_the_page_comes_back_into_view(club):
    ann, bob = await club.boards(await club.start())
    await club.sim.slash(club.sim.ann, "preferences", theme="night", home="left")
    for board in (ann, bob):
        await board.look()
    assert (ann.state["theme"], ann.state["homeLeft"]) == ("night", True)
    assert (bob.state["theme"], bob.state["homeLeft"]) == ("classic", False)


async def test_the_computer_hints_and_the_tutor(database_url):
    async with web_club(database_url, analysis_workers=1) as club:
        sim = club.sim
        rated, _ = await club.boards(await club.start(channel=sim.guild.create_text_channel("a")))
        assert "Hint" not in rated.labels
        assert "off in rated" in (await rated.send("hint"))["refusal"]

        await sim.slash(sim.ann, "preferences", tutor=True)
        sim.dice.append((3, 1))
        await sim.slash(sim.ann, "challenge", level="expert")
        ann = await (await club.client(sim.ann)).open(link_on(sim.board()))
        best = (await ann.send("hint"))["ask"]["buttons"][1]
        assert (best["label"], sorted(best["steps"])) == ("8/5 6/5", [[6, 1], [8, 3]])
        warning = (await ann.send("type", text="6/2"))["ask"]
        assert "6/2 would be a blunder" in warning["text"]
        await ann.do(**warning["buttons"][1]["send"])
        assert ann.state["mine"]
        assert frames_of(ann)[-1]["lines"][0].startswith("Computer (expert) rolled 2-1")
        await ann.do("resign-match")
        await ann.do("rematch")
        assert ann.state["rematch"]


async def test_the_widest_roll_still_has_its_link(club):
    await club.start()
    scattered = Position.of(dict.fromkeys(range(9, 24), 1), {24: 15})
    await club.sim.set_up(position=scattered, dice=(2, 1))
    assert {"More steps", "Open board"} <= set(labels(club.sim.board()))


async def test_a_typed_play_is_refused_without_discords_marks(club):
    ann, _ = await club.boards(await club.start())
    for text, told in (
        ("hello", "such as 24/23"),
        ("8/5", "For example: "),
        ("13/7", "can't be played"),
    ):
        refusal = (await ann.send("type", text=text))["refusal"]
        assert told in refusal
        assert "`" not in refusal


async def test_while_both_are_on_the_page_a_game_costs_two_requests(club):
    sim = club.sim
    ann, bob = await club.boards(await club.start(length=3))
    for board in (ann, bob):
        await board.look()
    await sim.wait(0)
    old, before = sim.board(), len(sim.global_requests())
    await ann.do("type", text="8/5 6/5")
    await sim.wait(30)
    await bob.until(lambda state: state["mine"])
    await bob.do("double")
    await ann.until(lambda state: state["mine"])
    assert len(sim.global_requests()) == before
    await ann.do("drop")
    await sim.wait(1)
    assert len(sim.global_requests()) == before + 2
    final, board = sim.messages()[-2:]
    assert (final.id, "Game 1 is over" in text_of(final)) == (old.id, True)
    assert "Game 2" in text_of(board)


@pytest.mark.parametrize("how", ["leaves", "falls silent", "clicks the old board"])
async def test_discords_board_catches_up_once_a_player(club, how):
    sim = club.sim
    ann, bob = await club.boards(await club.start(length=3))
    for board in (ann, bob):
        await board.look()
    await ann.do("type", text="8/5 6/5")
    await sim.wait(20)
    assert "Roll" not in labels(sim.board())
    if how == "leaves":
        await bob.look(False)
    elif how == "clicks the old board":
        assert "moved on" in refusal(await sim.click(sim.ann, "8/5"))
    await sim.wait(41 if how == "falls silent" else 0)
    assert "Roll" in labels(sim.board())
