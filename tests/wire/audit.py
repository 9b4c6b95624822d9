"""Comparing what players asked for and were shown with what the database holds."""

import asyncio
import re
import zlib
from collections import Counter, defaultdict
from dataclasses import fields
from math import sqrt

import pytest
import sqlalchemy as sa

from bot.core.database.connection import Database
from bot.engine import parse_play
from bot.engine.dice import seed_hash, seeded_roll
from bot.engine.draft import Draft
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.line import mark_of
from bot.engine.match import Match
from bot.engine.plays import moved
from bot.play.model.notices import Board
from bot.play.model.views import MatchView, Update
from bot.play.posts.board import board_post
from bot.play.posts.taps import read_taps
from bot.play.store import matches
from bot.play.store import tables as played_tables
from bot.ratings.store import tables as rated_tables
from tests.wire.players import subject


async def stored(url):
    """Each match with its events, and the results in order."""

    async def read(tx):
        ids = (await tx.run(sa.select(played_tables.matches.c.id))).scalars().all()
        sessions = await matches.by_ids(tx, ids)
        results = await tx.run(rated_tables.results.select().order_by(rated_tables.results.c.id))
        return [(one, await matches.events_of(tx, one)) for one in sessions], results.all()

    database = Database(url)
    try:
        return await database.read(read)
    finally:
        await database.close()


async def caught_up(url):
    """Wait until the bot has posted all that it owes, with nobody asking it to."""
    async with asyncio.timeout(120):
        while True:
            await asyncio.sleep(0.5)
            if all(
                not session.outbox.owes and not session.awaits_hash
                for session, _ in (await stored(url))[0]
            ):
                return


async def audit(crowd, url):
    """Fails at the first thing that is wrong. Returns a tally of what was checked."""
    played, results = await stored(url)
    moments, tally = {}, Counter(matches=len(played))
    for session, events in played:
        match = Match(State(session.match.state.rules))
        for event in events:
            _check_event(crowd, session, match, event)
            tally["rolls burnt"] += event.kind is Kind.BURN
            if kept := event.kind is not Kind.BURN and crowd.kept.get((session.id, mark_of(match))):
                assert _means(kept, match.state, event), f"{kept} was kept on a line, and is lost"
                tally["decisions made from a line"] += 1
            match = match.apply(event)
            moments[session.id, match.version] = match
        assert match == session.match, f"match {session.id} does not replay"
        tally["events"] += len(events)
        if session.seed_message_id:
            sealed = crowd.discord.messages[session.channel_id][session.seed_message_id]
            assert seed_hash(session.seed) in sealed.text

    for about, text in crowd.shown:
        if about:
            assert about in moments, f"{about} was shown, and is lost"
            _check_board(moments[about].state, text)
            tally["boards shown"] += 1

    sessions = {session.id: session for session, _ in played}
    tally["rated results"] = _check_ratings(sessions, results)
    endings = Counter()
    for _, text in crowd.shown:
        if "Match over" in text:
            session = sessions[int(re.search(r"Match (\d+) ·", text)[1])]
            _check_ending(session, text, results)
            endings[session.id] += 1
    assert set(endings) == {key for key, session in sessions.items() if session.match.over}
    tally["endings announced twice"] = sum(times > 1 for times in endings.values())

    latest = {session.channel_id: session for _, session in sorted(sessions.items())}
    for channel_id, session in latest.items():
        _check_channel(crowd.discord.board(channel_id), session)
        boards = sum(bool(subject(m)) for m in crowd.discord.messages[channel_id].values())
        tally["old boards left"] += boards - (not session.match.over)
    return tally


def _check_event(crowd, session, match, event):
    if event.kind in (Kind.OPEN, Kind.ROLL, Kind.BURN):
        assert event.dice == seeded_roll(session.seed, session.seed_message_id, match.rolls + 1)
    if not (event.automatic or event.kind in (Kind.OPEN, Kind.BURN)):
        asked = crowd.decisions[session.id, match.version] + crowd.ahead[session.id, mark_of(match)]
        assert any(_means(one, match.state, event) for one in asked), (
            f"nobody asked for {event} at version {match.version} of match {session.id}"
        )


def _means(asked, state, event):
    if event.kind is not Kind.MOVE:
        acted = ":act:" in asked and asked.endswith(f":{event.kind}")
        return asked == "/resign" if event.kind is Kind.CONCEDE else acted
    if asked.startswith("/move "):
        steps = parse_play(asked.removeprefix("/move "), state.position, state.dice).steps
    elif ":confirm:" in asked:
        steps = Draft(state.position, state.dice, read_taps(asked.rpartition(":")[2])).steps
    else:
        return False
    return moved(state.position, steps) == moved(state.position, event.steps)


def _check_board(state, text):
    assert "**{}–{}**".format(*state.score) in text, text
    assert re.findall(r"(\d+) pips?", text) == [str(state.side(s).pips) for s in (0, 1)], text
    rolled = re.search(r"🎲 \*\*(\d)\D(\d)", text)
    assert sorted(map(int, rolled.groups() if rolled else ())) == sorted(state.dice or ()), text


def _check_ratings(sessions, results):
    """By FIBS's formula, worked here apart from the bot's own code."""
    over = [key for key, session in sessions.items() if session.match.over]
    assert sorted(row.match_id for row in results) == sorted(over * 2)
    sides = defaultdict(list)
    for row in results:
        if row.rated:
            sides[row.match_id].append(row)
    table = defaultdict(lambda: (1500, 0))
    for pair in sides.values():
        winner, loser = sorted(pair, key=lambda row: not row.won)
        before = {row: table[row.guild_id, row.player_id] for row in pair}
        root = sqrt(winner.length)
        surprise = 1 / (10 ** ((before[winner][0] - before[loser][0]) * root / 2000) + 1)
        for row, sign in ((winner, 1), (loser, -1)):
            rating, experience = before[row]
            rating += sign * 4 * max(1, 5 - experience / 100) * root * surprise
            assert row.rating_after == pytest.approx(rating), f"match {row.match_id}"
            table[row.guild_id, row.player_id] = rating, experience + row.length
    return len(sides)


def _check_ending(session, text, results):
    assert session.match.over, f"the end of match {session.id} was announced, and is lost"
    assert f"**{session.names[session.winner]}** wins" in text
    rows = [row for row in results if row.match_id == session.id and row.rated]
    assert re.findall(r"→ \*\*(\d+)", text) == [str(round(row.rating_after)) for row in rows]


def _check_channel(board, session):
    if session.match.over:
        assert "Match over" in board.text
        assert f"Match {session.id} ·" in board.text
    else:
        assert subject(board) == (session.id, session.match.version)
        view = MatchView(
            **{one.name: getattr(session, one.name, None) for one in fields(MatchView)}
        )
        # A tap whose answer was lost is not owed: each button carries the taps of its own board.
        drawn = board_post(Update(view, session.outbox, Board(_taps_of(board))), may_attach=True)
        assert board.picture == zlib.crc32(drawn.uploads[0].data)


def _taps_of(board):
    """Those of the play in the making."""
    for custom_id in board.buttons.values():
        action, taps = custom_id.split(":")[1], custom_id.rpartition(":")[2]
        if action in ("tap", "confirm"):
            return read_taps(taps)[: -1 if action == "tap" else None]
    return ()
