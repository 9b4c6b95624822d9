"""The page in Chromium."""

import re

import pytest
from playwright.async_api import expect

from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import legal_plays
from bot.engine.position import BAR, OFF, Position
from bot.engine.rules import Rules
from bot.play import lookup
from tests.data import cases
from tests.web.drafts import open_drafts, results_within_reach
from tests.web.tabs import Keys, Mouse, Touch, tab

pytestmark = pytest.mark.long

SIZES = [(320, 480), (320, 568), (390, 844), (568, 320), (844, 390), (700, 700), (768, 1024)]
SIZES += [(1024, 768), (1280, 720), (2560, 1440)]


async def test_gestures_reach_every_legal_play_and_no_other(browser):
    states = [
        State(Rules(1), Position.from_id(case["position"]), dice=tuple(case["dice"]))
        for case in cases("legal-plays.jsonl.gz")[::5]
        if 0 < len(case["plays"]) < 60
    ]
    reached = await results_within_reach(await open_drafts(browser), states)
    for state, results in zip(states, reached, strict=True):
        assert results == {play.points for play in legal_plays(state.position, state.dice)}


@pytest.mark.parametrize("hand", [Mouse, Touch])
async def test_taps_drags_and_their_refusals(club, browser, hand):
    async with tab(browser, club, club.sim.ann, await club.start((6, 5)), hand) as ann:
        for gestures, steps in (
            ([[13]], "13/7"),
            ([[], [13]], "13/8"),
            ([[24]], "24/18"),  # The five is first now, but is blocked.
            ([[24, 13]], "24/18 18/13"),
            ([[13, 8], [8, 13]], ""),
        ):
            await ann.make(gestures)
            assert await ann.steps() == steps
            if steps:
                await ann.press("Undo")
        for gesture, reason in (
            ([6], "no legal move"),
            ([24, 19], "holds that point"),
            ([8, 13], "backwards"),
            ([13, 10], "don't take that checker there"),
            ([6, OFF], "Bring all your checkers home"),
            ([7], "two checkers"),
        ):
            await ann.make([gesture])
            await expect(ann.note).to_contain_text(reason)
            assert await ann.steps() == ""
        await expect(ann.button("Confirm")).to_be_disabled()


async def test_a_point_is_made_and_what_is_forced_is_filled_in(club, browser):
    sim = club.sim
    async with tab(browser, club, sim.ann, await club.start()) as ann:
        await ann.lift(8, 5)
        await expect(ann.page.locator(".reach")).to_have_count(3)
        await ann.page.mouse.up()
        await ann.press("Undo")
        await ann.tap(5)
        assert sorted((await ann.steps()).split()) == ["6/5", "8/5"]

        for mine, theirs, gestures, steps, whole in (
            ({BAR: 1, 13: 2, 6: 2}, {3: 2, 6: 2}, [], "bar/24", False),
            ({13: 1}, {1: 1}, [], "13/10 10/9", True),
            ({3: 1, 2: 1, 1: 2}, {1: 1}, [[OFF]], "3/off 1/off", True),
        ):
            await sim.set_up(position=Position.of(mine, theirs))
            await ann.page.reload()
            await expect(ann.button("Confirm")).to_be_visible()
            await ann.make(gestures)
            assert (await ann.steps(), await ann.button("Confirm").is_enabled()) == (steps, whole)


async def test_a_draft_is_private_and_needs_no_round_trip(club, browser):
    async with tab(browser, club, club.sim.ann, None) as ann:
        sent = []
        ann.page.on("websocket", lambda line: line.on("framesent", lambda text: sent.append(text)))
        await ann.page.goto(await club.start())
        await expect(ann.button("Confirm")).to_be_visible()
        await ann.make([[13], [24, 23]])
        await expect(ann.button("Confirm")).to_be_enabled()
        assert set(sent) == {'{"do":"look","looking":true}'}


async def test_all_is_in_view_at_every_size_with_the_longest_names(club, browser):
    sim = club.sim
    players = [sim.member(letter * 32) for letter in "WM"]
    link = await club.start(players=players, length=25, pace="relaxed")
    await sim.slash(players[1], "resign")
    async with tab(browser, club, players[0], link) as ann:
        await expect(ann.button("Accept")).to_be_visible()
        for width, height in SIZES:
            await ann.page.set_viewport_size({"width": width, "height": height})
            await ann.page.wait_for_timeout(100)
            shown = "#board, #cube, .score, .who p, [role=timer], #buttons button, header .icon"
            for one in await ann.page.locator(shown).all():
                await expect(one).to_be_in_viewport(ratio=0.99)
            cut = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.id)"
            whole = ann.page.locator("html, #title, .who p, #buttons button")
            assert await whole.evaluate_all(cut) == [], (width, height)
            assert await ann.page.evaluate("document.documentElement.scrollHeight") <= height
        await ann.press("Refuse")
        await expect(ann.prompt).to_have_text("You are to play 3-1.")
        for width, height in SIZES:
            await ann.page.set_viewport_size({"width": width, "height": height})
            await ann.page.wait_for_timeout(300)
            board = await ann.page.locator("#board").bounding_box()
            assert board["width"] * board["height"] > 0.42 * width * height, (width, height)


@pytest.mark.parametrize("theme", ["classic", "night", "contrast"])
async def test_axe_finds_nothing_serious(club, browser, theme):
    sim = club.sim
    await sim.slash(sim.ann, "preferences", theme=theme)
    async with tab(browser, club, sim.ann, await club.start()) as ann:
        await expect(ann.page.locator("html")).to_have_attribute("data-theme", theme)
        await ann.tap(5)
        assert await ann.serious_faults() == []
        await ann.press("Confirm", "How to play")
        assert await ann.serious_faults() == []
        await ann.page.keyboard.press("Escape")
        await ann.press("Resign")
        assert await ann.serious_faults() == []
        await ann.press("Resign the match", "Replay", "Next")
        assert await ann.serious_faults() == []
        await club.start(players=(sim.ann, sim.cat))
        for path in ("/", "/nothing", "/sign-in#wrong"):
            await ann.page.goto(club.site + path)
            assert await ann.serious_faults() == []
        await expect(ann.page.get_by_text("has expired")).to_be_visible()


async def test_a_screen_reader_is_told_the_position_and_each_play(club, browser):
    sim = club.sim
    async with tab(browser, club, sim.ann, await club.start((3, 1), (6, 5)), Keys) as ann:
        tree = await ann.page.locator("#board").aria_snapshot()
        assert "Point 8: Ann has 3 checkers. A checker can go to 5, 7 or 4." in tree
        assert "Point 19: Bob has 5 checkers." in tree
        assert "The cube is at 1, centred." in tree
        await ann.play_steps([])
        for key in ("ArrowDown", *["ArrowRight"] * 8, "Enter", "c"):
            await ann.page.keyboard.press(key)
        await expect(ann.prompt).to_have_text("Bob is to roll.")
        await sim.slash(sim.bob, "roll")
        await sim.play(sim.bob, "24/13")
        await expect(ann.page.get_by_role("log")).to_contain_text(
            "Bob rolled 6-5 and played 24/13."
        )
        await expect(ann.point(5)).to_be_focused()


async def test_names_stay_text(club, browser):
    name = "</script><img src=x>{name}$&"
    players = club.sim.member(name), club.sim.bob
    async with tab(browser, club, club.sim.bob, await club.start(players=players)) as bob:
        await expect(bob.page.locator("#far-name")).to_have_text(name)
        await expect(bob.prompt).to_have_text(f"{name} is to play 3-1.")
        await expect(bob.page).to_have_title(f"{name} against Bob")
        await bob.page.get_by_role("link", name="Your matches").click()
        await expect(bob.page.locator(".cards bdi")).to_have_text(name)
        await expect(bob.page.locator(".cards img")).to_have_count(0)


@pytest.mark.parametrize("overtaken", [False, True])
async def test_a_play_made_with_no_connection_is_sent_later(club, browser, overtaken):
    sim, lines, down = club.sim, [], False

    async def connect(line):
        if down:
            await line.close()
        else:
            lines.append(line)
            line.connect_to_server()

    async with tab(browser, club, sim.ann, None) as ann:
        await ann.page.route_web_socket(re.compile("/socket$"), connect)
        await ann.page.goto(await club.start())
        await expect(ann.button("Confirm")).to_be_visible()
        down = True
        await lines[0].close()
        await expect(ann.page.locator("#offline")).to_contain_text("No connection")
        await ann.tap(5)
        await ann.press("Confirm")
        if overtaken:
            await sim.play(sim.ann, "13/9")
        down = False
        await expect(ann.prompt).to_have_text("Bob is to roll.")
        await expect(ann.note).to_have_text("The match has moved on since then." * overtaken)
        await expect(ann.point(9 if overtaken else 5)).to_have_accessible_name(
            re.compile("Ann has")
        )
        await expect(ann.page.locator("#offline")).to_be_empty()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_the_opponents_turn_moves_unless_motion_is_reduced(club, browser, motion):
    sim, link = club.sim, await club.start((1, 3))
    async with tab(browser, club, sim.ann, link, reduced_motion=motion) as ann:
        await ann.page.evaluate("""() => {
          const animate = Element.prototype.animate;
          window.moved = [];
          Element.prototype.animate = function (...given) {
            moved.push(this.classList[0]);
            return animate.apply(this, given);
          };
        }""")
        await expect(ann.button("Sound")).to_have_attribute("aria-pressed", "false")
        await ann.press("Sound")
        await sim.play(sim.bob, "8/5 6/5")
        await ann.press("Roll")
        await expect(ann.button("Undo")).to_be_visible()
        moved = await ann.page.evaluate("moved")
        assert set(moved) == (set() if motion == "reduce" else {"checker", "die"})


async def test_long_terms_are_whole_and_a_result_stands_without_the_old_prompt(club, browser):
    sim, link = club.sim, await club.start(variant="money")
    await sim.slash(sim.ann, "preferences", language="de")
    ann, bob = await club.boards(link)
    async with tab(browser, club, sim.ann, link, size=SIZES[0]) as page:
        assert await page.page.locator("#terms").evaluate("p => p.scrollWidth <= p.clientWidth")
        await ann.do("offer", win=1)
        await bob.until(lambda state: "offers to resign" in state["prompt"])
        await expect(page.prompt).to_contain_text("Aufgabe angeboten")
        beside = await page.page.evaluate_handle("""() => {
          const [verdict, prompt] = ["verdict", "prompt"].map((id) => document.getElementById(id));
          const seen = [];
          const look = () => verdict.textContent && seen.push(prompt.textContent);
          new MutationObserver(look).observe(verdict, { childList: true, characterData: true });
          return seen;
        }""")
        await bob.do("accept")
        await expect(page.button("Aufhören")).to_be_visible()
        assert await beside.json_value() == [""]


async def test_a_finished_match_is_stepped_through_and_played_again(club, browser):
    sim = club.sim
    await sim.quick_match(sim.ann, sim.bob)
    async with tab(browser, club, sim.bob, None, Touch) as bob:
        await bob.page.get_by_role("link", name="Ann").tap()
        await bob.press("Replay", "Next")
        await expect(bob.prompt).to_have_text("Ann rolled 3-1 and played 8/5 6/5.")
        await expect(bob.point(20)).to_have_accessible_name("Point 20: Ann has 2 checkers.")
        await bob.press("Previous")
        await expect(bob.point(20)).to_have_accessible_name("Point 20: empty.")
        sim.dice.append((5, 2))
        await bob.press("Close", "Rematch")
        await expect(bob.button("Withdraw")).to_be_visible()
        await sim.wait(0)
        await sim.click(sim.ann, "Accept", sim.messages()[-1])
        await expect(bob.prompt).to_have_text("You are to play 5-2.")
        assert "/match/2/" in bob.page.url


async def test_the_home_side_follows_the_preference_and_the_next_match_follows_a_turn(
    club, browser
):
    sim = club.sim
    await sim.slash(sim.ann, "preferences", home="left")
    first, second = await club.start(), await club.start(channel=sim.guild.create_text_channel("b"))
    async with tab(browser, club, sim.ann, first) as ann:
        assert (await ann.centre(OFF))[0] < (await ann.centre(1))[0] < (await ann.centre(12))[0]
        await ann.page.get_by_label("Type a play").fill("8-5, 6-5")
        await ann.page.keyboard.press("Enter")
        await ann.press("Next match")
        await expect(ann.page).to_have_url(second)
        last_play = (await lookup.view(sim.core, 1)).facts.story.last_play
        assert last_play.event.kind is Kind.MOVE
