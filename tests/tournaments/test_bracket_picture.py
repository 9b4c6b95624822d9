from dataclasses import replace

from bot.tournaments.posts.brackets import bracket_png
from bot.tournaments.rules.draws import Draw, Format, Pairing


def picture(first, second, **result):
    final = replace(Pairing.of(1, 0, 1, 2), **result)
    return bracket_png(Draw(Format.KNOCKOUT, 2, (final,)), [[final]], {1: first, 2: second})


def test_a_bracket_shows_names_and_leaves_out_symbols_that_the_font_lacks():
    assert picture("José", "Bob") != picture("Jose", "Bob")
    assert picture("José 🎲", "Bob") == picture("José", "Bob")


def test_turkish_and_greek_names_are_written():
    for name in ("Işıl Çağrı İ.", "Γιώργος Ϊ", "Jürgen Weiß"):  # noqa: RUF001
        assert picture(name, "Bob") != picture("#1", "Bob")


def test_a_name_with_a_letter_that_the_font_lacks_gives_way_to_the_seed():
    assert picture("Al 明", "🎲") == picture("#1", "#2")


def test_namesakes_are_told_apart_by_their_seeds():
    assert picture("Al", "Al") == picture("#1 Al", "#2 Al")


def test_long_names_that_begin_alike_keep_their_ends():
    first = "Alexander the Great of Macedon"
    assert picture(f"{first} I", f"{first} II") != picture(f"{first} II", f"{first} I")


def test_a_no_show_is_not_drawn_as_a_loss():
    lost = {"done": True, "winner": 1, "match_id": 1}
    assert picture("Al", "Bo", **lost, absent=frozenset({2})) != picture("Al", "Bo", **lost)
