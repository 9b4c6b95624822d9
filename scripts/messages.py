"""Bring the catalogues up to date with the source, and say what each lacks.

python -m scripts.messages           all catalogues
python -m scripts.messages tr        that one, which is made if it is new
python -m scripts.messages FILE.pot  only write the template of all messages
"""

import ast
import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

import cogs
from bot import language
from bot.app import create_bot
from bot.chat.registration import Command, texts_of
from bot.settings import Settings
from scripts.catalogue_checks import faults, oversized

ROOT = Path(__file__).parents[1]
_SOURCES = [("**.py", "python"), ("**/templates/**", "jinja2.ext:babel_extract")]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "Nn_": (1, 2), "pgettext": ((1, "c"), 2)}
_LABEL = "A button: 80 characters at most, and a phone shows about 20."
_PLACES = {
    ("Button", 0, "label"): _LABEL,
    ("button", 0, "label"): _LABEL,
    ("Link", 0, "label"): _LABEL,
    ("are_you_sure", 1, "label"): _LABEL,
    ("embed", 0, "title"): "A title: 256 characters at most.",
    ("Upload", 2, "description"): "Alt text: 1024 characters at most.",
    ("Menu", 0, "placeholder"): "In an empty menu: 150 characters at most.",
    ("Option", 0, "label"): "In a menu: 100 characters at most.",
    ("Option", 2, "description"): "In a menu: 100 characters at most.",
    ("Modal", None, "title"): "A form's title: 45 characters at most.",
    ("TextInput", None, "label"): "A field's label: 45 characters at most.",
}
"""By a call's name and an argument's place and name: what to tell of a message that stands there.
The checks read the limit from the comment, so one in the source can set a limit too."""
_HEADER = "# Model-made, and not reviewed by native speakers. See docs/languages.md."


async def template() -> Catalog:
    messages = Catalog(project="backgammon", header_comment=_HEADER, fuzzy=False)
    for package in ("bot", "cogs"):
        found = extract_from_dir(
            ROOT / package,
            _SOURCES,
            keywords=_KEYWORDS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for file, line, message, comments, context in found:
            where = [(f"{package}/{file}", line)]
            messages.add(message, locations=where, auto_comments=comments, context=context)
    for file in sorted({file for one in messages for file, _ in one.locations if ".py" in file}):
        for text, context, note in placed((ROOT / file).read_text("utf-8")):
            messages.add(text, auto_comments=[note], context=context)
    for command in await commands():
        for text, where in texts_of(command):
            if any(map(str.isalpha, text)):
                messages.add(text, auto_comments=[f"{where}: 100 characters at most."])
    return messages


def placed(source: str) -> Iterator[tuple[str, str | None, str]]:
    """Each message that is written where Discord has a limit, its context, and the note on it."""
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        called = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        for (name, index, keyword), note in _PLACES.items():
            if name != called:
                continue
            given = dict(enumerate(call.args)) | {one.arg: one.value for one in call.keywords}
            match given.get(keyword) or (index is not None and given.get(index)):
                case ast.Call(ast.Name("_"), [ast.Constant(str(text))]):
                    yield text, None, note
                case ast.Call(ast.Name("pgettext"), [ast.Constant(sense), ast.Constant(text)]):
                    yield text, sense, note


async def commands() -> list[Command]:
    """Their descriptions are docstrings, which only discord.py can read."""
    bot = create_bot(Settings(_env_file=None, database_url="sqlite:///unused.db"))
    try:
        await cogs.add_all(bot)
        return list(bot.tree.walk_commands())
    finally:
        await bot.close()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """With no line numbers and no wrapping, so that it changes only where a message does."""
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def update(path: Path, messages: Catalog) -> None:
    """A reworded message keeps its old translation, marked as fuzzy."""
    new = Catalog(path.stem, project="backgammon", header_comment=_HEADER, fuzzy=False)
    catalogue = read(path) if path.exists() else new
    catalogue.update(messages, update_creation_date=False)
    write(path, catalogue)


def main(arguments: list[str]) -> int:
    messages = asyncio.run(template())
    if len(arguments) == 1 and arguments[0].endswith(".pot"):
        with Path(arguments[0]).open("wb") as file:
            pofile.write_po(file, messages)
        return 0
    try:
        names = [str(Locale.parse(one.replace("-", "_"))) for one in arguments]
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"{error}\n\n{__doc__}")
    found = []
    for name in names or language.languages():
        update(path := language.CATALOGUES / f"{name}.po", messages)
        found += (own := faults(read(path), messages))
        print(f"{name}: {len(own)} faults", *own, sep="\n  ")
    for fault in oversized(asyncio.run(commands())):
        found.append(fault)
        print(fault)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
