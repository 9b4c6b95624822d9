"""The `; [Name "value"]` lines at the top of a file."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.position import Position
from bot.engine.rules import Rules, Variant
from bot.formats.mat.match_file import MatchFile, MatchFileError
from bot.formats.mat.names import one_line
from bot.formats.mat.replay import HIGHEST_CUBE
from bot.formats.refusals import FileRefusal

_USUAL_CUBE_LIMIT = 1024
_CUBE_LIMITS = {str(2**power) for power in range(HIGHEST_CUBE.bit_length())}
_COLUMNS = ("Left", "Right")
# `Variation` is the start, and spelt as other programs want it. `Variant` is ours alone.
_VARIATIONS = {Variant.NACKGAMMON: "NackGammon"}
_VARIANTS = {variant.value: variant for variant in Variant}
# `Player 1 Elo` goes too, as its player may stand in either column.
# GNU Backgammon can crash on a tag named `Game`.
_NOT_DESCRIPTIVE = re.compile(
    r"(?:player|game|variation|variant|crawford|jacoby|beavers?|cube ?limit|forfeit|unfinished"
    r"|last play)\b.*",
    re.IGNORECASE,
)


class Tags:
    """What the tags of a file say. Each is optional."""

    def __init__(self, tags: Sequence[tuple[str, str]]) -> None:
        self._values = {name.lower().replace(" ", ""): value.strip() for name, value in tags}
        variation, variant = (self._values.get(tag, "").lower() for tag in ("variation", "variant"))
        if variation not in ("", "standard", *_VARIANTS):
            raise MatchFileError(FileRefusal.VARIATION)
        self._variant = _VARIANTS.get(variant) or _VARIANTS.get(variation, Variant.BACKGAMMON)
        self.descriptive = _descriptive(tags)
        self.crawford = self._switch("crawford")
        self.jacoby = self._switch("jacoby")
        self.unfinished = set(self._values.get("unfinished", "").split())
        """The numbers of the games that are known to have no result."""

    def rules(self, length: int) -> Rules:
        """Read the rules. Some sites switch those of money play on in every file, matches too."""
        limit = self._values.get("cubelimit", "")
        variant = self._variant if self._variant.has_matches or not length else Variant.BACKGAMMON
        if not variant.rules(length).has_cube:
            return variant.rules(length)
        return Rules(
            length,
            cube_limit=int(limit) if limit in _CUBE_LIMITS else _USUAL_CUBE_LIMIT,
            jacoby=not length and bool(self.jacoby),
            beavers=not length and bool(self._switch("beaver") or self._switch("beavers")),
            variant=variant,
        )

    def last_play(self, game: int) -> str:
        """The cell that ends that game, if it had to be kept out of the rows."""
        return self._values.get(f"lastplay{game}", "")

    @property
    def forfeited_by(self) -> Seat | None:
        column = self._values.get("forfeit", "")
        return _COLUMNS.index(column) if column in _COLUMNS else None

    def _switch(self, name: str) -> bool | None:
        value = self._values.get(name, "").lower()
        return value in ("on", "yes", "true", "1") if value else None


def is_match_point(state: State) -> bool:
    """Whether just one player needs a single point. The first such game is the Crawford game."""
    return state.score.count(state.rules.length - 1) == 1


def variation_of(start: Position) -> str:
    """The `Variation` tag for games that begin so."""
    found = (name for variant, name in _VARIATIONS.items() if variant.rules(0).start == start)
    return next(found, "Backgammon")


def tag_lines(
    match: MatchFile, names: tuple[str, str], ends: Sequence[State], last_plays: Mapping[int, str]
) -> list[str]:
    rules = match.rules
    tags = [*_descriptive(match.tags), ("Player 1", names[0]), ("Player 2", names[1])]
    tags.append(("Variation", variation_of(rules.start)))
    if rules.variant not in (Variant.BACKGAMMON, *_VARIATIONS):
        tags.append(("Variant", rules.variant.title()))
    if rules.length:
        crawford = next((end.crawford for end in ends if is_match_point(end)), rules.has_cube)
        tags.append(("Crawford", _on_off(crawford)))
    else:
        tags += [("Jacoby", _on_off(rules.jacoby)), ("Beaver", _on_off(rules.beavers))]
    tags.append(("CubeLimit", str(rules.cube_limit)))
    if match.forfeited_by is not None:
        tags.append(("Forfeit", _COLUMNS[match.forfeited_by]))
    # Here, because GNU Backgammon warns of a comment inside a game.
    if unfinished := [str(number) for number, end in enumerate(ends[:-1], 1) if not end.result]:
        tags.append(("Unfinished", " ".join(unfinished)))
    tags += [(f"Last play {number}", cell) for number, cell in last_plays.items()]
    return [f'; [{name} "{value}"]' for name, value in tags]


def _descriptive(tags: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (name, one_line(value, 200)) for name, value in tags if not _NOT_DESCRIPTIVE.fullmatch(name)
    )


def _on_off(switch: bool) -> str:
    return "On" if switch else "Off"
