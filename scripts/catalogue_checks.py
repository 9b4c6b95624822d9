"""What can be wrong with a catalogue. Each fault is a line for its translator."""

import re
from collections.abc import Iterable, Iterator

from babel.messages import Catalog, Message
from discord import app_commands

from bot import language
from bot.chat.registration import Command
from bot.engine.game import Cube, State
from bot.engine.plays import Step
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.spelling import own_words, tidy
from bot.language import forms_of, gaps_in, speaking
from bot.render.alt import alt_text
from bot.render.scene import LastPlay, Scene

_WHOLE_COMMAND, _ALT_TEXT, _MESSAGE, _LABEL = 8000, 1024, 2000, 80
_MAY_BE_A_LABEL = 25
"""Labels also stand in tables, where nothing marks them. None is longer than this in English."""
_KEPT = re.compile(r"`/[^`]+`|\]\(<?\{\w+\}>?\)|<@\{\w+\}>")
"""Commands, links and mentions."""


def faults(catalogue: Catalog, template: Catalog) -> list[str]:
    found = [
        f"stale: {one.id!r}"
        for one in catalogue
        if one.id and not _same(one, template.get(one.id, one.context))
    ]
    for wanted in template:
        if wanted.id:
            own = catalogue.get(wanted.id, wanted.context)
            found += (f"{fault}: {wanted.id!r}" for fault in _faults(own, wanted, catalogue))
    return found


def _same(one: Message, other: Message | None) -> bool:
    return other is not None and forms_of(one.id) == forms_of(other.id)


def _faults(own: Message | None, wanted: Message, catalogue: Catalog) -> Iterator[str]:
    forms, english = forms_of(own.string) if own else [], forms_of(wanted.id)
    if not (own and all(forms)) or (wanted.pluralizable and len(forms) < catalogue.num_plurals):
        yield "missing"
        return
    if own.fuzzy:
        yield "fuzzy"
    needed, limit = gaps_in(english[-1]), _limit(wanted)
    allowed = needed | gaps_in(english[0]) | ({"count"} if wanted.pluralizable else set())
    for number, form in enumerate(forms, 1):
        # "A blot" needs no figure, where the language has a form for it.
        least = needed if number == len(forms) else (needed & gaps_in(english[0])) - {"count"}
        if not least <= gaps_in(form) <= allowed:
            yield f"wrong placeholder in {form!r}"
        if len(form) > limit:
            yield f"{len(form)} characters, over {limit}"
        if lost := [part for part in _KEPT.findall(english[-1]) if part not in form]:
            yield f"lost {lost[0]}"
        if form.count("**") % 2 or form.count("`") % 2:
            yield f"unclosed markup in {form!r}"


def _limit(message: Message) -> int:
    stated = re.findall(r"(\d+) characters at most", " ".join(message.auto_comments))
    limits = [*map(int, stated), _MESSAGE]
    if len(forms_of(message.id)[-1]) <= _MAY_BE_A_LABEL and message.context != "typed":
        limits.append(_LABEL)
    if any(file == "bot/render/syllabus.py" for file, _line in message.locations):
        limits.append(_ALT_TEXT)
    return min(limits)


def oversized(commands: Iterable[Command]) -> list[str]:
    """What only shows when messages, or languages, are put together."""
    found = [
        f"/{one.name} has {size} characters with its longest translations, over {_WHOLE_COMMAND}"
        for one in commands
        if not one.parent and (size := _size(one)) > _WHOLE_COMMAND
    ]
    meanings: dict[str, str] = {}
    for name in language.languages():
        with speaking(name):
            if (size := len(alt_text(_wordiest_board()))) > _ALT_TEXT:
                found.append(f"{name}: a board's alt text has {size} characters, over {_ALT_TEXT}")
            for word, meaning in set(own_words()) - {("bar", "bar"), ("off", "off")}:
                taken = word in ("bar", "b", "off", "o", "to", "x") or tidy(word) in ("", "*")
                if meanings.setdefault(word, meaning) != meaning or (
                    taken and word not in (meaning, meaning[0])
                ):
                    found.append(f"{name}: in a typed play, {word!r} already means something else")
    return found


def _size(command: Command) -> int:
    """As Discord counts: names, descriptions and values, each in its longest translation."""
    size = len(command.name) + _longest(command.description)
    if isinstance(command, app_commands.Group):
        return size + sum(map(_size, command.commands))
    for option in command.parameters:
        size += len(option.display_name) + _longest(option.description)
        size += sum(_longest(one.name) + len(str(one.value)) for one in option.choices)
    return size


def _longest(text: str) -> int:
    known = language.ENGLISH, *language.languages()
    return max(len(language.catalogue(one).gettext(text)) for one in known)


def _wordiest_board() -> Scene:
    """Every point is taken, four blots were hit, and a play is under way."""
    own = dict.fromkeys(range(13, 25), 1) | {24: 3}
    position = Position.of(own, dict.fromkeys(range(13, 25), 1) | {25: 2})
    state = State(Rules(25), position, dice=(1, 1), cube=Cube(16, 1), score=(10, 10))
    last = LastPlay(1, (2, 2), tuple(Step(start, 2, True) for start in (24, 21, 18, 15)))
    steps = tuple(Step(start, 1) for start in (24, 22, 20))
    return Scene(state, 0, last, steps, frozenset(range(13, 25)))
