"""`backgammon analyse`: the coach's report on a match file."""

import asyncio
import json
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from bot.analysis.advice import CubeAdvice
from bot.analysis.analyst import Analyst
from bot.analysis.decisions import cube_choices
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.analysis.report import Report
from bot.commands.convert import Matches, entry_option, print_out
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import notation
from bot.errors import BackgammonError
from bot.formats import parse_id, xgid
from bot.formats.mat import MatchFile

_MISTAKES_SHOWN = 10


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--depth",
    type=click.Choice([depth.value for depth in Depth]),
    default=Depth.DEEP.value,
    show_default=True,
    help="quick searches 2 plies, deep 3.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every mistake.")
@entry_option
def analyse(file: Path, depth: str, as_json: bool, entry: str) -> None:
    """Rate both players of a .mat, .xg, .sgf or .bgf match, and list their worst mistakes.

    Of a .zip, each match is analysed in turn. Faults in a file are named on standard error. What is
    sound is still analysed, and the exit status is then 1.
    """
    matches = Matches(file, entry)
    if position := matches.position():
        try:
            options = asyncio.run(_advise(parse_id(position)))
        except BackgammonError as error:
            raise click.ClickException(str(error)) from None
        listed = (f"  {one['loss']:.3f}  {one['action']}" for one in options)
        text = "\n".join(
            [position, "The best first, each after the equity that it loses:", *listed]
        )
        print_out(f"{json.dumps({'xgid': position, 'advice': options}) if as_json else text}\n")
    elif matches.several:
        _print_each(matches, Depth(depth), as_json)
    else:
        match = matches.one()
        try:
            report = asyncio.run(_analyse(match, Depth(depth)))
        except BackgammonError as error:
            raise click.ClickException(str(error)) from None
        text = json.dumps(_as_json(match, report), indent=2) if as_json else _as_text(match, report)
        print_out(f"{text}\n")
    if not matches.sound:
        raise SystemExit(1)


def _print_each(matches: Matches, depth: Depth, as_json: bool) -> None:
    reports = []
    for name, match in matches.each():
        try:
            report = asyncio.run(_analyse(match, depth))
        except BackgammonError as error:
            matches.complain(name, error)
            continue
        if as_json:
            reports.append({"entry": name, **_as_json(match, report)})
        else:
            print_out(f"{name}\n{_as_text(match, report)}\n\n")
    if as_json:
        print_out(f"{json.dumps(reports, indent=2)}\n")


async def _advise(state: State) -> list[dict[str, Any]]:
    analyst = Analyst(1)
    try:
        await analyst.start()
        advice = await analyst.advise(state, user=0)
    finally:
        await analyst.close()
    if isinstance(advice, CubeAdvice):
        equities = advice.equities
        kinds = cube_choices(state)
        losses = {_action(Event(kind)): equities.loss(kind) for kind in kinds} if equities else {}
    else:
        losses = {str(one.play): one.loss for one in advice.plays}
    return [
        {"action": action, "loss": losses[action]}
        for action in sorted(losses, key=losses.__getitem__)
    ]


async def _analyse(match: MatchFile, depth: Depth) -> Report:
    analyst = Analyst(1)
    with ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar  # Made only now, so that a refusal comes without a bar.
            if bar is None:
                bar = stack.enter_context(
                    click.progressbar(length=total, label="Analysing", file=sys.stderr)
                )
            bar.update(done - bar.pos)

        try:
            await analyst.start()
            report = await analyst.analyse(match.games, depth, user=0, progress=show)
            return report.won_by(match.winner_by_forfeit)
        finally:
            await analyst.close()


def _as_json(match: MatchFile, report: Report) -> dict[str, Any]:
    return {
        "players": [
            {"name": name, "pr": player.pr, "band": player.band, **asdict(player)}
            for name, player in zip(match.players, report.players, strict=True)
        ],
        "depth": report.depth,
        "length": report.length,
        "chances": report.chances,
        "game_starts": report.game_starts,
        "mistakes": [
            {
                "game": mistake.game,
                "seat": mistake.seat,
                "xgid": xgid(mistake.state),
                "made": _action(mistake.made),
                "best": _action(mistake.best),
                "loss": mistake.loss,
                "severity": mistake.severity,
            }
            for mistake in report.mistakes
        ],
        "faults": [str(fault) for fault in match.faults],
        "notes": [str(note) for note in match.notes],
    }


def _as_text(match: MatchFile, report: Report) -> str:
    kind = f"Match to {report.length}" if report.length else "Money play"
    lines = [f"{kind}, {report.depth} analysis ({report.depth.plies}-ply)"]
    for name, player in zip(match.players, report.players, strict=True):
        lines += ["", *_player_lines(name, player)]
    shown = report.mistakes[:_MISTAKES_SHOWN]
    heading = f"Worst mistakes ({len(shown)} of {len(report.mistakes)})"
    lines += ["", heading if shown else "No mistakes worth a mention."]
    for mistake in shown:
        lines += _mistake_lines(match.players[mistake.seat], mistake)
    return "\n".join(lines)


def _player_lines(name: str, player: Performance) -> list[str]:
    rating = "no decision to rate" if player.pr is None else f"PR {player.pr:.1f}"
    if player.pr is not None:
        rating += f", {player.band}" if player.earns_a_band else ", too few decisions for a band"
    return [
        f"{name}: {rating}",
        f"  Checkers  {_errors(player.checker)}",
        f"  Cube      {_errors(player.cube)}",
        f"  Luck      {player.luck:+.3f} equity, rolls: {player.rolls}, {player.fortune}",
    ]


def _errors(errors: Errors) -> str:
    if errors.pr is None:
        return "no decisions"
    return f"PR {errors.pr:.1f}, equity lost: {errors.lost:.3f}, decisions: {errors.decisions}"


def _mistake_lines(name: str, mistake: Mistake) -> list[str]:
    dice = mistake.state.dice
    roll = f" with {dice[0]}-{dice[1]}" if dice else ""
    return [
        f"  {mistake.loss:.3f} {mistake.severity:8}  Game {mistake.game}, {name}{roll}: "
        f"{_action(mistake.made)}; best is {_action(mistake.best)}",
        f"{'':18}{xgid(mistake.state)}",
    ]


def _action(event: Event) -> str:
    if event.kind is Kind.MOVE:
        return notation(event.steps)
    return "no double" if event.kind is Kind.ROLL else event.kind.value
