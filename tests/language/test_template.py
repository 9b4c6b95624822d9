import string
import subprocess
import sys

import pytest
from babel.messages import pofile

from scripts import messages
from tests.chat.test_commands import registered
from tests.harness import simulation
from tests.language import pseudo


def parts_of(part):
    yield part
    for inner in (*part.get("options", ()), *part.get("choices", ())):
        yield from parts_of(inner)


@pytest.mark.long
def test_the_script_writes_sentences_plurals_and_descriptions(tmp_path):
    target = tmp_path / "messages.pot"
    subprocess.run(
        [sys.executable, "-m", "scripts.messages", target], cwd=messages.ROOT, check=True
    )
    with target.open("rb") as file:
        written = {message.id for message in pofile.read_po(file)}
    assert written >= {
        "That tournament is over.",
        ("{count} player", "{count} players"),
        "Rule on a match, or keep the club's records.",
        "Leave a league.",
        "Whose bank",
        "round-robin",
    }


def test_values_are_named_so_that_a_translation_can_reorder_them(template):
    forms = [form for one in template for form in (one.id if one.pluralizable else [one.id])]
    fields = {field[1:] for form in forms for field in string.Formatter().parse(form)}
    assert [name for name, *_ in fields if name is not None and not name.isidentifier()] == []


async def test_every_command_option_and_choice_is_registered_with_its_translation(
    translated, database_url
):
    async with simulation(database_url, whole=True) as sim:
        parts = [part for command in registered(sim).values() for part in parts_of(command)]
    assert len(parts) > 200
    for part in parts:
        key = "description" if "description" in part else "name"
        wanted = pseudo.widened(part[key])
        if wanted != part[key]:  # An hour has no letters to translate.
            assert part[f"{key}_localizations"] == {
                one: pseudo.widened(part[key], one) for one in (pseudo.LANGUAGE, pseudo.OTHER)
            }
        assert key == "name" or not part.get("name_localizations")
