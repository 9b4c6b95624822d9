"""`backgammon check`."""

import asyncio
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.analysis.analyst import Analyst
from bot.commands.advice import engine_advice
from bot.commands.audit import document_faults, match_faults, rating_faults
from bot.commands.findings import Finding
from bot.commands.settings import read_settings, read_token
from bot.commands.store import audit
from bot.core.database.backups import back_up
from bot.core.database.connection import Tx
from bot.core.database.notices import can_listen
from bot.core.database.opening import opened, snapshot
from bot.core.database.refusals import DamagedError
from bot.core.database.schema import Age, age_of, migrate
from bot.errors import BackgammonError
from bot.settings import Settings

_FAULTS_SHOWN = 20
_RESTORE = "Keep a copy of it, and restore the newest backup that passes this check."
_REBUILD = "Its ratings do not add up. Mend them with `backgammon rebuild`."
_NO_CLUB = (
    "If the bot has never run, its first run sees to that. "
    "Otherwise correct DATABASE_URL, or restore a backup."
)


def _channel_id(text: str) -> int:
    link = r"https://(?:\w+\.)?discord(?:app)?\.com/channels/[0-9]+/"
    if not (found := re.fullmatch(rf"(?:{link}|<#)?([0-9]{{1,19}})(?:>|/[0-9]*)?", text.strip())):
        raise ValueError("Give a channel's link or ID: right-click it, and choose Copy Link.")
    return int(found[1])


@click.command()
@click.option(
    "--discord",
    "channel_id",
    type=_channel_id,
    metavar="CHANNEL",
    help="Test Discord instead: post a board and open a thread in the channel with this link or "
    "ID, message the bot's owner, and remove all that again. It prints no secret.",
)
def check(channel_id: int | None) -> None:
    """Test the settings, the database, the engine and the board's public address.

    It changes nothing, and without --discord does not contact Discord. The bot may be running
    meanwhile. The exit status is 1 if anything needs mending.
    """
    settings = read_settings()
    if channel_id is not None:
        from bot.commands.rehearsal import Rehearsal

        sound = asyncio.run(Rehearsal(settings, read_token(settings), channel_id).run())
        raise SystemExit(0 if sound else 1)
    findings = []
    subjects = {"Settings": _settings, "Database": _database, "Engine": _engine}
    for subject, examine in (subjects | ({"Web": _web} if settings.public_url else {})).items():
        findings.append(finding := asyncio.run(examine(settings)))
        finding.show(subject)
    if not all(finding.sound for finding in findings):
        raise SystemExit(1)


async def _settings(settings: Settings) -> Finding:
    try:
        read_token(settings)
    except click.ClickException as error:
        return Finding(False, error.message)
    return Finding(True, "All are valid. `check --discord` tries the token.")


async def _database(settings: Settings) -> Finding:
    try:
        async with opened(settings.database_url) as database:
            if database.file and (finding := _file(database.file)):
                return finding
            if settings.shares_database:
                await can_listen(database, shared=True)
            async with snapshot(database) as tx:
                if finding := await _contents(tx):
                    return finding
            if database.file:
                sound, text = await examine_copy(database.file)
                return Finding(sound, f"{text} The next run upgrades it." if sound else text)
            return Finding(True, "The next run upgrades it. Until then it cannot be checked.")
    except DamagedError as error:
        return Finding(False, f"{error}. {_RESTORE}")
    except BackgammonError as error:
        return Finding(False, str(error))


async def examine_copy(file: Path) -> Finding:
    """Check the records of any release's file, in an upgraded copy of it."""
    with TemporaryDirectory() as folder:
        back_up(file, copy := Path(folder, file.name))
        async with opened(f"sqlite:///{copy}") as database:
            try:
                await migrate(database)
            except (ValueError, TypeError, LookupError):
                return Finding(False, f"A record cannot be read to upgrade it. {_RESTORE}")
            async with snapshot(database) as tx:
                return await _records(tx)


def _file(file: Path) -> Finding | None:
    """What can be said without opening it, if anything."""
    file = file.absolute()
    # SQLite also writes files beside the database.
    folder = next(parent for parent in file.parents if os.access(parent, os.F_OK))
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        return Finding(False, f"{folder} must be a folder that this user may write to.")
    if not file.exists():
        return Finding(False, f"There is none at {file}. {_NO_CLUB}")
    if not os.access(file, os.W_OK):
        return Finding(False, f"This user may not write to {file}.")
    return None


async def _contents(tx: Tx) -> Finding | None:
    """Check what the database holds. None if it is an older release's."""
    age = await age_of(tx)
    if damage := await audit.damage(tx):
        return Finding(False, f"It is damaged ({'; '.join(damage)}). {_RESTORE}")
    if age is Age.EMPTY and not await audit.may_create_tables(tx):
        return Finding(False, "It is empty, and this role may not create tables in it.")
    if age is Age.EMPTY:
        return Finding(False, f"It is empty. {_NO_CLUB}")
    return await _records(tx) if age is Age.CURRENT else None


async def _records(tx: Tx) -> Finding:
    await audit.try_tables(tx)
    match_ids, faults = await audit.keys(tx, "matches"), await document_faults(tx)
    hidden = not sys.stderr.isatty()
    with click.progressbar(match_ids, label="Replaying", file=sys.stderr, hidden=hidden) as bar:
        for match_id in bar:
            faults += await match_faults(tx, match_id)
    verdict = f"Some of its records are unsound. {_RESTORE}" if faults else _REBUILD
    if not (faults := faults + await rating_faults(tx)):
        return Finding(True, f"Its matches ({len(match_ids):,}) replay, and its ratings add up.")
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [f"And {len(faults) - _FAULTS_SHOWN:,} more."]
    return Finding(False, "\n        ".join([verdict, *faults]))


async def _web(settings: Settings) -> Finding:
    from bot.web import probe

    if not (url := settings.site):
        return Finding(False, "PUBLIC_URL is set, but without WEB_PORT no board is served.")
    try:
        if not settings.web_port:
            await probe.reach(url)
        elif not await probe.try_address(settings.web_host, settings.web_port, url):
            return Finding(True, f"{url} leads to WEB_PORT, where the bot is not running now.")
    except BackgammonError as error:
        return Finding(False, str(error))
    return Finding(True, f"The board answers at {url}.")


async def _engine(settings: Settings) -> Finding:
    if not settings.analysis_workers:
        return Finding(True, "It is switched off by ANALYSIS_WORKERS=0.")
    if advice := engine_advice(settings):
        return Finding(False, f"{advice}\n        To do without it, set ANALYSIS_WORKERS=0.")
    analyst = Analyst(1)
    try:
        await analyst.start()
    finally:
        await analyst.close()
    if analyst.why_off:
        return Finding(False, f"{analyst.why_off.value} To do without it, set ANALYSIS_WORKERS=0.")
    return Finding(True, "It answers.")
