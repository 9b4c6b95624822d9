from bot.play import lookup
from bot.play.hooks import TUTOR
from tests.harness import refusal, text_of
from tests.study.test_computer import against_computer


async def tutored(sim, *dice, **options):
    for player in sim.players:
        await sim.slash(player, "preferences", tutor=True)
    await sim.start(*dice, **options)


async def test_a_typed_blunder_is_held_back_until_it_is_insisted_on(coached):
    sim = coached
    await sim.slash(sim.ann, "preferences", tutor=True)
    await against_computer(sim)
    before = await sim.state()
    first = await sim.slash(sim.ann, "move", play="6/2")
    assert "`6/2` would be a blunder" in refusal(first)
    await sim.click(sim.ann, "Look again", first.response)
    assert "blunder" not in refusal(await sim.slash(sim.ann, "double"))  # The dice are rolled.
    assert await sim.state() == before
    second = (await sim.slash(sim.ann, "move", play="6/2")).response
    await sim.click(sim.ann, "Play it anyway", second)
    assert (await sim.state()).side(0).checkers[6] == 4
    assert "Ann: 2 tutor's warnings" in text_of(sim.board())
    assert "hint" not in text_of(sim.board())
    assert sim.labels(second) == []


async def test_in_a_friendly_the_warning_is_private_and_the_match_counts_for_no_pr(coached):
    sim = coached
    await tutored(sim, (3, 1), (4, 2), rated=False, length=5)
    await sim.click(sim.ann, "6/2")
    warned = await sim.click(sim.ann, "Confirm")
    assert "would be a blunder" in refusal(warned)
    assert not any("blunder" in text_of(message) for message in sim.messages())
    await sim.click(sim.ann, "Play it anyway", warned.response)
    assert "Ann: 1 tutor's warning" in text_of(sim.board())
    await sim.slash(sim.bob, "roll")
    await sim.play(sim.bob, "8/4 6/4")
    double = await sim.slash(sim.ann, "double")
    assert "A double would be a blunder" in refusal(double)
    await sim.click(sim.ann, "Double anyway", double.response)
    drop = await sim.slash(sim.bob, "drop")
    await sim.slash(sim.bob, "take")
    assert "moved on" in refusal(await sim.click(sim.bob, "Drop anyway", drop.response))
    await sim.slash(sim.ann, "resign", value="single")
    assert "offers to resign" in sim.messages()[-1].content
    await sim.resign(sim.ann)
    await sim.slash(sim.ann, "analyse")
    assert "PR" not in text_of(await sim.slash(sim.ann, "profile"))


async def test_the_tutor_is_never_asked_in_a_rated_match_or_on_a_line(sim):
    asked = []

    async def tutor(core, view, event):
        asked.append(event)
        return 1.0

    TUTOR.of(sim.core)[:] = [tutor]
    await tutored(sim)
    await sim.play(sim.ann, "6/2")
    await sim.click(sim.bob, "Roll")
    await sim.resign(sim.ann)

    await sim.start(rated=False)
    board = (await sim.click(sim.bob, "Play ahead")).response
    sim.dice.append((6, 1))
    for label in ("8/5 6/5", "Confirm", "Roll", "13/7 8/7", "Confirm"):
        await sim.click(sim.bob, label, board)
    assert asked == []
    assert "blunder" in refusal(await sim.slash(sim.ann, "move", play="6/2"))
    assert (await lookup.view(sim.core, 2)).match.state.decider == 0


async def test_a_newcomers_challenge_says_how_to_get_hints(coached):
    sim = coached
    assert "`rated:false` to use `/hint`" in text_of(await sim.challenge())
    friendly = await sim.challenge(players=(sim.cat, sim.bob), rated=False)
    assert "Ask for a `/hint`" in text_of(friendly)
    await sim.click(sim.bob, "Accept", friendly)
    await sim.resign(sim.cat)
    for _ in range(2):
        await sim.start(players=(sim.cat, sim.bob), rated=False)
        await sim.resign(sim.cat)
    assert "/hint" not in text_of(await sim.challenge(players=(sim.cat, sim.bob)))
