"""The names of tournaments and leagues are one line, with no direction marks."""

import pytest

from tests.harness import text_of

TYPED = "\u202eSpring\u200f\u2028 Cup\u2066"
KINDS = [("tournament", {"format": "knockout"}), ("league", {})]


async def offered(hall, kind):
    choices = await hall.director.autocomplete(hall.sim.channel, f"{kind} start", "name", "")
    return [choice["name"] for choice in choices]


@pytest.mark.parametrize(("kind", "options"), KINDS)
async def test_a_name_is_tidy_wherever_it_is_shown(hall, kind, options):
    await hall.direct(f"{kind} create", name=TYPED, length=1, **options)
    assert await offered(hall, kind) == ["Spring Cup"]
    for player in hall.field(2):
        await hall.sim.slash(player, f"{kind} join", name="spring cup")
    await hall.direct(f"{kind} start", name=TYPED)
    [match] = await hall.matches()
    thread = hall.channel(match.channel_id)
    assert "Spring Cup, " in "".join(map(text_of, hall.sim.messages(thread)))
    shown = "".join(map(text_of, [*hall.sim.messages(), *hall.sim.messages(thread)]))
    assert not set("\u202e\u200f\u2028\u2066") & set(shown)


@pytest.mark.parametrize(("kind", "options"), KINDS)
async def test_marks_alone_are_no_name(hall, kind, options):
    result = await hall.direct(f"{kind} create", name="\u200f\u202e", length=1, **options)
    assert text_of(result) == "The name is empty."
