from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageSequence

from bot.render import animation
from bot.render.animation import game_gif
from bot.render.board import scene_png
from bot.render.scene import Theme
from tests.data import recorded_matches
from tests.render.scenes import OPENING, opened, recorded_scenes


def frames(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


@pytest.mark.parametrize("theme", Theme)
def test_each_frame_is_exactly_its_scene_even_when_it_repeats(theme):
    scenes = [replace(s, theme=theme) for s in islice(recorded_scenes(recorded_matches()[0]), 5)]
    scenes.append(scenes[-1])
    pictures = [opened(scene_png(scene)).tobytes() for scene in scenes]
    assert [frame.tobytes() for frame in frames(game_gif(scenes))] == pictures


def test_it_loops_and_rests_on_the_last_frame():
    gif = Image.open(BytesIO(game_gif([OPENING] * 2)))
    assert gif.info["loop"] == 0
    first, last = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert last > 2 * first


def test_longer_games_are_drawn_smaller(monkeypatch):
    monkeypatch.setattr(animation, "_MOST_FRAMES", (1, 2))
    assert [frames(game_gif([OPENING] * count))[-1].width for count in (1, 2, 3)] == [880, 440, 294]


def test_there_is_no_animation_of_nothing():
    with pytest.raises(ValueError, match="at least one"):
        game_gif([])


@pytest.mark.long
@pytest.mark.parametrize("count", [120, 500, 1200])
def test_the_longest_game_of_each_size_is_well_under_discords_limit(count):
    scenes = (s for match in recorded_matches() for s in recorded_scenes(match) if not s.steps)
    assert len(game_gif(list(islice(scenes, count)))) < 8 * 2**20
