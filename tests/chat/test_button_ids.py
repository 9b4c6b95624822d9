"""Every registered button, pressed where its row does not belong and with malformed arguments."""

import itertools
import re
from enum import Enum
from functools import partial
from pathlib import Path

import pytest

from bot.chat.buttons import row_of, stamp_of
from bot.core.clock import HOUR
from bot.core.store.rows import owner
from bot.play.store.tables import ChallengeKey, MatchKey, OwnMatchKey
from bot.study.store.tables import OwnReportKey, ReportKey
from tests.harness import labels, refusal, rows_of, text_of
from tests.imports.test_history import Office
from tests.positions.examples import LAST_ROLL, press
from tests.restoring import back_up, restore
from tests.study.conftest import coached  # noqa: F401
from tests.tournaments.hall import Hall

FOREIGN, UNKNOWN = "no longer stored here", "I don't know that button"
FILE = b"""1 point match

 Game 1
 Dan : 0                         Eli : 0
  1) 31: 6/3 3/2                 42: 8/4 6/4
"""
NOT_NUMBERS = ["", "-1", "1.0", "1e3", " 1", "١", "²", "x", "9" * 10, "9" * 40, "\0"]  # noqa: RUF001
NOT_TAPS = ["z9", "h7", "h3..f1", "h3" * 9, "h3.h3.h3.h3.h3", "x6", "y1", "h3f", "\0"]
# The running match, the open challenge and so on. Match 1 is over, and has report 1.
MATCH, OWN_MATCH, CHALLENGE, REPORT, OWN_REPORT = map(
    row_of, (MatchKey, OwnMatchKey, ChallengeKey, ReportKey, OwnReportKey)
)
KEYS = {MATCH: 2, CHALLENGE: 3}
NO_KEYS = {
    "version", "mark", "taps", "_taps", "seat", "page", "number", "active", "game", "step",
    "_place", "index", "length", "rated", "locale", "opponent", "_opponent",
    "ticket", "claimant", "asker", "member", "code",
}  # fmt: skip
"""The arguments that name no row. Some are Discord's IDs, and a ticket is random."""


@pytest.fixture
async def club(coached):  # noqa: F811
    await make_rows(coached)
    return coached


def routes(sim):
    return {action: wanted for action, (_, wanted) in sim.env.bot.buttons.routes.items()}


def sound(parameter):
    kind = parameter.annotation
    if row := row_of(kind):
        return str(KEYS.get(row, 1))
    if issubclass(kind, Enum):
        return str(next(iter(kind)).value)
    return "" if kind is str else "1" if parameter.name == "version" else "0"


def custom_id(action, arguments):
    return ":".join(["bg1", action, *arguments])


async def test_no_handler_takes_a_key_unchecked(sim):
    unchecked = [
        f"{action}: {parameter.name}"
        for action, parameters in routes(sim).items()
        for parameter in parameters
        if not row_of(parameter.annotation)
        and not issubclass(parameter.annotation, Enum)
        and parameter.name not in NO_KEYS
    ]
    assert unchecked == [], "Mark a key with a type from a feature's store/tables.py."


def test_no_component_is_made_that_the_router_does_not_guard():
    """A modal would carry values that nothing checks, and any other view no stamp."""
    root = Path(__file__).parents[2]
    used = {
        (path.name, name)
        for path in (*root.glob("bot/**/*.py"), *root.glob("cogs/**/*.py"))
        for name in re.findall(r"discord(?:\.| import )ui\b\.?(\w*)", path.read_text("utf-8"))
    }
    assert used == {
        ("posts.py", name) for name in ("Button", "Item", "Select", "UserSelect", "View")
    }


@pytest.mark.both_databases
@pytest.mark.long
async def test_no_button_reaches_a_row_from_another_server_or_a_direct_message(club):
    sim, rows = club, set()
    other = sim.env.create_guild("Elsewhere")
    there = other.create_text_channel("x")
    ann, cat = other.add_member(sim.ann.user), other.add_member(sim.cat.user)
    before = await sim.dump()
    for action, parameters in routes(sim).items():
        if not (named := {row_of(one.annotation) for one in parameters} - {None}):
            continue
        rows |= named
        presses = [(cat, there), (sim.cat.user, sim.cat.user.dm_channel)]
        # One's own mistakes and private boards open anywhere, one's reports in direct messages.
        if not named & {OWN_REPORT, OWN_MATCH}:
            presses.append((ann, there))
        if not named & {OWN_REPORT, OWN_MATCH, REPORT}:
            presses.append((sim.ann.user, sim.ann.user.dm_channel))
        pressed = custom_id(action, map(sound, parameters))
        for who, channel in presses:
            assert FOREIGN in refusal(await sim.press(who, sim.blank(channel), pressed)), pressed
    assert len(rows) == 11
    assert await sim.dump() == before
    await sim.slash(sim.admin(), "settings", clear="daily-puzzle")  # It may be her mistake.
    puzzle = await sim.press(ann, sim.blank(there), "bg1:puzzle:1:0")
    assert "From match 1" in text_of(puzzle)


async def test_what_is_private_stays_so_in_its_own_server_and_in_direct_messages(club):
    sim = club
    await sim.slash(sim.cat, "analyse", file=("a.mat", FILE), depth="quick")
    await sim.cat.user.slash("challenge", level="beginner")
    for who, theirs in ((sim.cat, True), (sim.bob, False)):
        report = await sim.press(who, sim.blank(sim.channel), "bg1:report:2:0")
        side = await sim.press(who.user, sim.blank(who.user.dm_channel), "bg1:side:3")
        assert ("Dan" in text_of(report), "Cat" in text_of(side)) == (theirs, theirs)


async def make_rows(sim):
    """One of each kind, with the key 1, or that in `KEYS`."""
    await sim.start((3, 1), (4, 2), length=1)
    await sim.play(sim.ann, "6/2")
    await sim.play(sim.bob, "8/2")
    await sim.resign(sim.ann)
    assert "Worst mistakes" in labels((await sim.slash(sim.ann, "analyse")).response)
    await sim.start((6, 5))
    await sim.challenge()
    eve = (office := Office(sim)).director
    await sim.slash(eve, "tournament create", name="Cup", format="knockout", length=1)
    await sim.slash(eve, "league create", name="Ladder", length=1)
    await office.bring("player,rating\nA Stranger,2100\n")
    await sim.slash(eve, "director record", winner=sim.ann, loser=sim.bob, length=1)
    await sim.slash(eve, "settings", daily_puzzle=sim.channel)
    await press(sim, sim.ann, "Ask the channel", LAST_ROLL)
    await sim.wait(0)


def keyed(sim):
    """The `custom_id` of every button that names a row, with the stamp that it has now."""
    stamp = stamp_of(sim.env.bot)
    return [
        custom_id(action, map(sound, parameters)) + (stamp and f"@{stamp}")
        for action, parameters in routes(sim).items()
        if any(row_of(one.annotation) for one in parameters)
    ]


async def assert_all_refused(sim, message, custom_ids):
    for row in {row_of(one.annotation) for some in routes(sim).values() for one in some} - {None}:
        assert await sim.core.database.read(partial(owner, row=row, key=KEYS.get(row, 1))), row
    before, eve = await sim.dump(), sim.admin()
    for who, pressed in itertools.product((sim.ann, eve), custom_ids):
        assert FOREIGN in refusal(await sim.press(who, message, pressed)), pressed
    assert await sim.dump() == before


@pytest.mark.both_databases
@pytest.mark.long
async def test_after_restores_no_button_reaches_the_new_owner_of_its_key(coached, tmp_path):  # noqa: F811
    sim = coached
    empty = await back_up(sim, tmp_path)
    await make_rows(sim)
    full, first = await back_up(sim, tmp_path), keyed(sim)
    undone = []
    for _ in range(2):
        undone += keyed(sim)
        await restore(sim, empty)
        await make_rows(sim)
        await assert_all_refused(sim, sim.blank(sim.channel), undone)
    undone += keyed(sim)
    await restore(sim, full)
    await assert_all_refused(sim, sim.blank(sim.channel), undone[len(first) :])
    for pressed in first:
        result = await sim.press(sim.ann, sim.blank(sim.channel), pressed)
        assert FOREIGN not in text_of(result), pressed


async def test_join_enters_its_own_cup_after_a_restore_and_no_other(sim, tmp_path):
    hall = Hall(sim)
    await hall.create(name="Kept")
    backup = await back_up(sim, tmp_path)
    await sim.click(sim.bob, "Join", await hall.notice("Kept"))
    await hall.create(name="Lost")
    lost = await hall.notice("Lost")
    await restore(sim, backup, by_hand=True)
    assert "Bob" not in await hall.table("Kept")
    await hall.create(name="New")
    assert FOREIGN in refusal(await sim.click(sim.ann, "Join", lost))
    await sim.click(sim.ann, "Join", await hall.notice("Kept"))
    await sim.click(sim.cat, "Join", await hall.notice("New"))
    entered = [(await hall.stored(name)).entries for name in ("Kept", "New")]
    assert [[one.name for one in entries] for entries in entered] == [["Ann"], ["Cat"]]


async def test_a_button_that_has_lain_for_days_still_works(sim):
    await sim.start(pace="untimed")
    await sim.wait(72 * HOUR)
    await sim.click(sim.ann, "8/5")
    assert not rows_of(sim.board())[0][0].disabled


@pytest.mark.long
async def test_a_malformed_button_is_refused_and_changes_nothing(club):
    sim = club
    malformed = ["", "bg1", "bg1:", "bg2:help", "bg1:nothing:1", ":::", "x" * 100]
    malformed += [f"bg1:puzzle-{rest}" for rest in ("confirm:1:0:", "cube:1:0:double", "tap:1:9:")]
    malformed += [f"bg1:tap:2:1:{taps}" for taps in ("z9", "h3..f1", "h3f", "....")]
    for action, parameters in routes(sim).items():
        good = [sound(one) for one in parameters]
        needed = sum(one.default is one.empty for one in parameters)
        wrong = [[*good, "1"], *(good[:count] for count in range(needed))]
        for index, parameter in enumerate(parameters):
            if parameter.annotation is not str:
                wrong += [[*good[:index], text, *good[index + 1 :]] for text in NOT_NUMBERS]
        malformed += [custom_id(action, arguments) for arguments in wrong]
    before, message = await sim.dump(), sim.blank(sim.channel)
    for pressed in malformed:
        assert UNKNOWN in refusal(await sim.press(sim.ann, message, pressed)), pressed
    assert await sim.dump() == before


@pytest.mark.long
async def test_arguments_out_of_range_are_answered_and_leave_the_match_as_it_was(club):
    sim = club
    before = (await sim.stored(2)).match
    for action, parameters in routes(sim).items():
        good = [sound(one) for one in parameters]
        for index, parameter in enumerate(parameters):
            kind = parameter.annotation
            if row_of(kind) or kind is int:
                texts = ["0", "999999999", *["1"] * (row_of(kind) is MATCH)]
            else:
                texts = NOT_TAPS if kind is str else [str(one.value) for one in kind]
            for text in texts:
                pressed = custom_id(action, [*good[:index], text, *good[index + 1 :]])
                result = await sim.press(sim.ann, sim.blank(sim.channel), pressed)
                assert result.acknowledged, pressed
                assert "went wrong" not in text_of(result), pressed
    assert (await sim.stored(2)).match == before


async def test_the_release_named_a_replay_button_in_its_last_argument(sim):
    await sim.quick_match(sim.ann, sim.bob)
    assert "step 1 of" in text_of(await sim.click_id(sim.cat, "bg1:replay:1:1:1:Next game"))
