"""What players of each language type, and the figures that they read."""
# ruff: noqa: RUF001

import pytest

from bot import language
from bot.core.times import read_zone
from bot.engine import PlayError, Position, parse_play
from bot.engine.spelling import own_words
from bot.engine.suggest import suggest_plays
from bot.language import about, day, decimal, duration, folded, listed, percent, speaking
from bot.render.sprite import in_font
from tests.harness import text_of
from tests.tournaments.hall import Hall

LAST_TWO = Position.of({6: 1, 5: 1}, {6: 15})
ON_THE_BAR = Position.of({25: 1, 13: 14}, {1: 15})


@pytest.fixture
def _words(speaks):
    words = {
        "tr": ("kırık", "dışarı, topla"),
        "el": ("μπάρα", "έξω"),
        "es": ("barra", "fuera"),
        "ja": ("バー、ばー", "オフ, 上がり"),
    }
    speaks(**{n: {("typed", "bar"): b, ("typed", "off"): o} for n, (b, o) in words.items()})


@pytest.mark.usefixtures("_words")
@pytest.mark.parametrize(
    "text",
    [
        *("kırık/20 13/7", "KIRIK/20 13/7", "KİRİK/20 13/7", "kirik 20, 13 7"),
        *("μπάρα/20 13/7", "ΜΠΑΡΑ-20 13-7", "Barra/20 13/7"),
        *("バー／２０　１３／７", "ﾊﾞｰ/20 13/7", "ばー・２０、１３・７", "バーー２０　１３ー７"),
    ],
)
def test_any_languages_word_for_the_bar_is_read(text):
    assert str(parse_play(text, ON_THE_BAR, (6, 5))) == "bar/20 13/7"


@pytest.mark.usefixtures("_words")
@pytest.mark.parametrize("word", ["dışarı", "DISARI", "εξω", "ΈΞΩ", "fuera", "オフ", "上がり"])
def test_any_languages_word_for_off_is_read(word):
    assert str(parse_play(f"6/{word} 5/{word}", LAST_TWO, (6, 5))) == "6/off 5/off"
    assert "6/off 5/off" in map(str, suggest_plays(f"5/{word}", LAST_TWO, (6, 5)))
    with pytest.raises(PlayError):
        parse_play(f"6/{word}zz 5/off", LAST_TWO, (6, 5))


@pytest.mark.parametrize("name", language.languages())
def test_a_real_catalogues_words_are_read(name):
    with speaking(name):
        words = list(own_words())
    for word, meaning in words:
        if meaning == "bar":
            assert str(parse_play(f"{word}/20 13/7", ON_THE_BAR, (6, 5))) == "bar/20 13/7"
        else:
            assert str(parse_play(f"6/{word} 5/{word}", LAST_TWO, (6, 5))) == "6/off 5/off"


def test_all_four_turkish_forms_of_i_are_alike():
    assert len({folded(one) for one in ("IŞIK", "ışık", "Işık", "İŞİK", "isik")}) == 1
    assert read_zone("İSTANBUL") == read_zone("europe/ıstanbul") == "Europe/Istanbul"


async def test_a_tournament_is_found_in_capitals(sim):
    await Hall(sim).create("knockout", name="İzmir Kış Kupası")
    offered = await sim.ann.autocomplete(sim.channel, "tournament join", "name", "izmir KIŞ")
    assert [one["name"] for one in offered] == ["İzmir Kış Kupası"]
    joined = await sim.slash(sim.ann, "tournament join", name="İZMİR KIŞ KUPASI")
    assert "You are in" in text_of(joined)


@pytest.mark.parametrize("name", sorted({"tr", "el", "de", "es", "ja", *language.languages()}))
def test_every_helper_works_in_every_language(name):
    with speaking(name):
        for count in range(1, 6):
            items = list("vwxyz"[:count])
            for style in ("standard", "or", "unit"):
                assert all(one in listed(items, style) for one in items)
        for length in ("long", "short", "narrow"):
            for seconds, figures in {0: "0", 62: "12", 3723: "123", 93784: "1234"}.items():
                assert "".join(filter(str.isdigit, duration(seconds, length))) == figures
        assert "3" in about(200_000)
        drawn = day(0) + percent(0.125, 1) + decimal(-1.5, 1, signed=True)
        assert all(map(in_font, drawn))


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("en_GB", ["1500.3", "12.5%", "2024-12-31"]),
        ("tr", ["1500,3", "%12,5", "31.12.2024"]),
        ("de", ["1500,3", "12,5\xa0%", "31.12.2024"]),
        ("ja", ["1500.3", "12.5%", "2024/12/31"]),
    ],
)
def test_figures_are_written_as_each_country_does(name, figures):
    with speaking(name):
        assert [decimal(1500.26, 1), percent(0.125, 1), day(1735646400)] == figures


async def test_an_imported_name_is_found_in_capitals(sim):
    sheet = "a.csv", "player,rating\nIşık İnan,1600\n".encode()
    admin = sim.admin()
    await sim.click(
        admin, "Confirm", (await sim.slash(admin, "director import", file=sheet)).response
    )
    assert "Işık İnan" in text_of(await sim.slash(sim.ann, "claim", name="IŞIK İNAN"))
