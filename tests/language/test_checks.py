"""The real catalogues are sound, and each check finds its fault in a bad one."""

import asyncio

import pytest
from babel.messages import Catalog

from bot import language
from scripts import messages
from scripts.catalogue_checks import faults, oversized
from tests.language import pseudo

HITS = (
    "{name} rolled {roll} and played {play}, hitting a blot.",
    "{name} rolled {roll} and played {play}, hitting {count} blots.",
)


@pytest.fixture(scope="module")
def commands():
    return asyncio.run(messages.commands())


@pytest.mark.parametrize("name", language.languages())
def test_a_real_catalogue_is_whole(name, template):
    """`python -m scripts.messages` brings it up to date."""
    assert faults(messages.read(language.CATALOGUES / f"{name}.po"), template) == []


def test_the_real_catalogues_fit_together(commands):
    assert oversized(commands) == []


@pytest.fixture
def german(template):
    """Sound, as it is a copy of the English."""
    made = Catalog("de", fuzzy=False)
    for one in template:
        if one.id:
            made.add(one.id, one.id, context=one.context)
    return made


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Roll", "", "missing"),
        (HITS, (HITS[0], ""), "missing"),
        (HITS, (HITS[0], HITS[0]), "wrong placeholder"),
        ("Match {match}", "Partie {partie}", "wrong placeholder"),
        ("Match {match}", "Partie", "wrong placeholder"),
        ("Match {match}", "Partie {match} {", "wrong placeholder"),
        ("Match {match}", "Partie {match.real}", "wrong placeholder"),
        ("Roll the dice.", "w" * 101, "101 characters"),
        ("Give every match a thread of its own", "w" * 101, "101 characters, over 100"),
        ("untimed: no clocks, never rated", "w" * 101, "101 characters, over 100"),
        ("Confirm", "w" * 81, "81 characters, over 80"),
        ("Take anyway", "w" * 81, "81 characters, over 80"),
        ("The dice of match {match}", "{match}" + "w" * 250, "257 characters"),
        ("The game, one turn after another.", "w" * 1025, "1025 characters, over 1024"),
        ("You have not resigned.", "**Nein", "unclosed markup"),
        ("`/games` lists the rest.", "`/spiele` zeigt den Rest.", "lost `/games`"),
        ("[Watch]({link})", "[Zusehen] ({link})", "lost ]({link})"),
    ],
)
def test_a_bad_translation_is_found(german, template, english, translation, fault):
    german[english].string = translation
    (found,) = faults(german, template)
    assert found.startswith(fault)


def test_absent_fuzzy_and_stale_messages_are_found_and_an_update_keeps_the_rest(
    german, template, tmp_path
):
    del german["Confirm"]
    german["Roll"].string = "Würfeln"
    german["Take"].flags.add("fuzzy")
    german.add("Zzz", "Weg")
    left = {"missing: 'Confirm'", "fuzzy: 'Take'"}
    assert set(faults(german, template)) == {*left, "stale: 'Zzz'"}

    messages.write(file := tmp_path / "de.po", german)
    messages.update(file, template)
    assert len(faults(updated := messages.read(file), template)) == len(left)
    assert updated["Roll"].string == "Würfeln"
    once = file.read_text("utf-8")
    messages.update(file, template)
    assert file.read_text("utf-8") == once
    assert "#: bot/play/posts/taps.py" in once
    assert ".py:" not in once


def test_menus_and_forms_have_their_limits():
    source = """
ui.Modal(title=_("A")); TextInput(label=_("B")); Menu(_("C"))
Option(label=pgettext("sense", "D")); embed(_("E"), _("F"))"""
    template, bad = Catalog(), Catalog("de")
    for text, context, note in messages.placed(source):
        template.add(text * 30, auto_comments=[note], context=context)
        bad.add(text * 30, "w" * 300, context=context)
    limits = [one.split()[3] for one in faults(bad, template)]
    assert limits == ["45:", "45:", "150:", "100:", "256:"]


def test_a_command_is_counted_with_its_longest_translations(commands, template, speaks):
    described = [one.id for one in template if "/tournament" in " ".join(one.auto_comments)]
    long = "w" * (9000 // len(described))
    speaks(de=dict.fromkeys(described[::2], long))
    assert oversized(commands) == []
    speaks(de=dict.fromkeys(described[::2], long), tr=dict.fromkeys(described[1::2], long))
    assert oversized(commands)[0].startswith("/tournament has")


def test_a_boards_alt_text_is_counted_whole(commands, speaks):
    speaks(fi={"{checkers} on {point}": "{checkers} nappulaa on nyt pisteessä numero {point}"})
    (found,) = oversized(commands)
    assert found.startswith("fi: a board's alt text")


@pytest.mark.parametrize("word", ["raus", "to", "off"])
def test_a_typed_word_has_one_meaning(commands, speaks, word):
    speaks(de={("typed", "off"): "raus"}, tr={("typed", "bar"): word})
    assert oversized(commands) == [f"tr: in a typed play, {word!r} already means something else"]


def test_a_wrong_placeholder_that_gets_past_is_said_in_english(speaks):
    speaks(de={"Match {match}": "Partie {partie}", "Roll": "Würfeln"})
    with language.speaking("de"):
        assert (language._("Match {match}", match=1), language._("Roll")) == ("Match 1", "Würfeln")


def test_the_made_up_language_is_whole(template):
    found = faults(pseudo.translation(template), template)
    assert [one for one in found if not one.startswith("lost `/")] == []
