"""What a member and a director do on the tour. A new feature adds its visit here."""

import re
import sqlite3
from contextlib import closing
from typing import Any

from bot.analysis.topics import Topic
from bot.club import recaps
from bot.core.clock import DAY
from bot.engine.events import Kind
from bot.engine.line import mark_of
from bot.engine.plays import Step, notation
from bot.engine.position import Position
from bot.play import lookup
from bot.play.posts.taps import write_taps
from scripts.tour.stopwatch import Stopwatch
from scripts.tour.together import teams_and_cups
from tests.data import recorded_dice, recorded_match, recorded_moments
from tests.harness import rows_of, text_of
from tests.imports.history import fill
from tests.monkey.options import MATCH_FILE
from tests.positions.examples import DOUBLED, LAST_ROLL
from tests.tournaments.hall import Hall

_RECORDED = "galaxy-07"
_MOST_IN_PLAY = 400
"""The simulator cannot settle the jobs of thousands."""
_OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:62:0:0:0:0:10"


async def everything(watch: Stopwatch, members: int, matches: int) -> None:
    hall = Hall(watch.sim)
    link = await _whole_match(watch)
    await past(watch, members, matches)
    await _reading(watch)
    await _pages(watch, link)
    await club_pages(watch, hall.director)
    await _way_in(watch, hall.director)
    await _playing(watch, hall.director)
    await _rarer_turns(watch)
    await _studying(watch, hall.director)
    await _positions(watch)
    await teams_and_cups(watch)
    await _directing(watch, hall.director)
    await _events(watch, hall)
    await watch.slash(watch.sim.ann, "mydata", action="export")
    for answer in ("keep-my-data", "erase-my-data"):
        await watch.slash(watch.sim.ann, "mydata", action="erase")
        await watch.press(watch.sim.ann, answer)


async def _whole_match(watch: Stopwatch) -> str:
    sim, recorded = watch.sim, recorded_match(_RECORDED)
    link = await watch.club.start(*recorded_dice(recorded), length=recorded["length"])
    for match, event, _ in recorded_moments(recorded):
        player = sim.players[event.seat or 0]
        if event.kind is Kind.MOVE and not match.choiceless():
            await watch.slash(player, "move", play=notation(event.steps))
        elif event.kind is Kind.OFFER:
            await watch.slash(player, "resign", value=event.win.name.lower())
        elif event.kind is Kind.RESIGN:
            await watch.press(sim.players[1 - event.seat], "accept-offer")
        elif event.kind is not Kind.OPEN and not match.choiceless():
            await watch.slash(player, event.kind.value)
    await watch.slash(sim.ann, "analyse", depth="quick")
    return link


async def past(watch: Stopwatch, members: int, matches: int) -> None:
    sim = watch.sim
    await fill(sim.core, sim.guild.id, members, matches, unfinished=min(members, _MOST_IN_PLAY))
    await sim.restart(meanwhile=lambda: _seat_cat(sim))


def _seat_cat(sim: Any) -> None:
    """Give her a place in the club's history, with the real match's moves in her matches."""
    with closing(sqlite3.connect(sim.core.database.file)) as db, db:
        db.execute("UPDATE players SET user_id = ? WHERE user_id = 1", [sim.cat.id])
        db.execute(
            "UPDATE results SET position = CAST(at AS INTEGER) * 1000000 + seat WHERE match_id > 1"
        )
        db.execute("UPDATE matches SET channel_id = ? WHERE ended_at", [sim.channel.id])
        hers = (
            "SELECT matches.id FROM matches JOIN players ON players.id IN (player0, player1) "
            f"WHERE user_id = {sim.cat.id} AND ended_at IS NOT NULL"
        )
        copied = "snapshot, terms, event_count, seed, seed_message_id"
        db.execute(
            f"UPDATE matches SET ({copied}) = (SELECT {copied} FROM matches WHERE id = 1) "
            f"WHERE id IN ({hers})"
        )
        db.execute(
            f"INSERT INTO events SELECT hers.id, number, at, event FROM ({hers}) AS hers, events "
            "WHERE match_id = 1"
        )


async def _reading(watch: Stopwatch) -> None:
    ann, cat = watch.sim.ann, watch.sim.cat
    for command in ("help", "rules", "games", "matches", "profile", "preferences", "vacation"):
        await watch.slash(cat, command)
    for command in ("replay", "verify", "export", "progress", "analyse", "resume"):
        await watch.slash(ann, command)
    for by in ("rating", "month", "pr"):
        await watch.slash(cat, "leaderboard", by=by)
    await watch.slash(cat, "leaderboard")
    for button in (
        ("ranking", "month", 1, 2), ("ranking-in", "tavla", "rating", 0, 1), ("leaderboard", 2),
        ("games", 2), ("matches", 0), ("how-to-play",), ("look-again",), ("play-on",),
    ):  # fmt: skip
        await watch.forge(cat, *button)
    await watch.slash(cat, "export", all=True)
    await watch.slash(cat, "mydata", action="export")
    await watch.slash(ann, "block", player=cat)
    await watch.slash(ann, "unblock", player=cat)


async def _pages(watch: Stopwatch, link: str) -> None:
    club, sim = watch.club, watch.sim
    for who in (sim.cat, sim.ann):
        client = await club.client()
        sign_in = re.findall(r"http\S+", text_of(await watch.slash(who, "web")))[0]
        await watch.page(client, "sign-in", sign_in)
        await watch.page(client, "POST sign-in", "/sign-in", token=sign_in.partition("#")[2])
        await watch.page(client, "home", "/")
        await watch.page(client, "next", "/next")
    for name, path in (
        ("match", ""),
        ("replay", "/games/1"),
        ("report", "/report"),
        ("report's progress", "/report/progress"),
        ("report's game", "/report/0/games/1"),
    ):
        await watch.page(client, name, link + path)
    await watch.page(client, "POST sign-out", "/sign-out")


async def club_pages(watch: Stopwatch, director: Any) -> None:
    sim, path = watch.sim, f"/club/{watch.sim.guild.id}"
    cat = await watch.club.client(sim.cat)
    for by in ("rating", "month", "pr"):
        shown = await (await watch.page(cat, f"club by {by}", f"{path}?by={by}")).text()
        for player in re.findall(r'href="(/club/\d+/player/\d+)', shown)[:1]:
            await watch.page(cat, "player", player)
    for name, url in (("challenge", f"{path}/challenge"), ("all my matches", "/matches")):
        await watch.page(cat, name, url)
    await watch.slash(director, "settings", recap=sim.channel)
    gathering = recaps.gather(sim.core, sim.guild.id, sim.channel.id, sim.core.clock())
    await watch.job("recap", gathering)
    await watch.slash(director, "settings", clear="recap")


async def _way_in(watch: Stopwatch, director: Any) -> None:
    sim, (ann, bob) = watch.sim, watch.sim.players
    await watch.slash(ann, "play")
    await watch.press(ann, "set-up-send", "withdraw")
    await watch.forge(ann, "quick-game")
    await watch.press(ann, "withdraw")
    await watch.press(bob, "share-profile", "club-sign-in")
    await watch.forge(ann, "sign-in", 1)
    await watch.forge(director, "languages")
    await watch.forge(director, "speak", "en-US")
    sim.dice.append((3, 1))
    await watch.press(ann, "play-computer")
    await sim.resign(ann)


async def _playing(watch: Stopwatch, director: Any) -> None:
    sim, (ann, bob) = watch.sim, watch.sim.players
    for who, answer in ((bob, "decline"), (ann, "withdraw"), (bob, "accept")):
        sim.dice.append((3, 1))
        await watch.slash(ann, "challenge", opponent=bob, rated=False, length=3, thread=False)
        await watch.press(who, answer)
    for command in ("board", "position", "odds", "hint", "games"):
        await watch.slash(ann, command)
    await watch.forge(ann, "hint", (await lookup.current(sim.core, None, sim.channel.id)).view.id)
    await watch.press(ann, "side", "tap", "undo", "tap", "tap", "confirm")
    await watch.press(ann, "ahead", "own-act", "own-tap", "own-undo", "own-tap")
    await watch.press(ann, "own-tap", "own-confirm", "own-ask", "own-back")
    await watch.press(bob, "ask", "back", "act")
    await watch.slash(bob, "resign", value="single")
    await watch.press(ann, "refuse-offer")
    await watch.slash(director, "director add-time", player=bob, amount=1)
    await watch.slash(bob, "resign", value="match")
    await watch.press(ann, "rematch")
    await watch.press(bob, "accept")
    await watch.slash(director, "director award", winner=ann)
    await watch.slash(ann, "seek")
    await watch.press(ann, "withdraw")
    await watch.slash(ann, "challenge", level="beginner", thread=False, length=0)
    await watch.slash(ann, "resign", value="match")
    await watch.forge(ann, "first-game")
    await sim.resign(ann)
    await sim.start(thread=False, length=3)
    await sim.play(ann, "8/5 6/5")
    await watch.slash(bob, "roll")
    await sim.play(bob, "13/11 6/5")
    await sim.slash(ann, "roll")
    await sim.play(ann, "13/11 6/5")
    await watch.slash(bob, "double")
    await watch.slash(ann, "take")
    await sim.play(bob, "24/21")
    await watch.slash(ann, "double")
    await watch.slash(bob, "drop")
    await watch.slash(ann, "resign", value="match")
    await watch.press(ann, "resign-match")


async def _rarer_turns(watch: Stopwatch) -> None:
    """Each on a new match, in which Ann is to play 3-1."""
    sim, (ann, bob) = watch.sim, watch.sim.players
    play = write_taps([(Step(8, 3),), (Step(6, 1),)])
    bearing_off = Position.of({1: 1}, {6: 15})
    for action, *arguments in (
        ("more", 1), ("own-more", 1, ""), ("own-ahead",), ("own-next",), ("own-back",),
        ("confirm-anyway", play), ("own-confirm-anyway", play), ("warned-play", play),
        ("act-anyway", "roll"), ("own-act-anyway", "roll"), ("warned-act", "roll"),
        ("own-accept", 1), ("own-refuse", 1), ("finish",), ("own-finish",),
        ("stop",), ("own-stop",), ("give-time",), ("claim",),
    ):  # fmt: skip
        await sim.start(thread=False, rated=False, length=0 if "stop" in action else 3)
        who = ann
        if "act" in action:
            await sim.play(ann, "8/5 6/5")
            who = bob
        elif action in ("own-accept", "own-refuse"):
            await sim.slash(bob, "resign", value="single")
        elif "finish" in action:
            await sim.set_up(position=bearing_off, dice=None)
        elif action in ("give-time", "claim"):
            await sim.wait(4 * DAY)
            who = bob
        view = (await lookup.current(sim.core, None, sim.channel.id)).view
        marked = action.startswith(("own-more", "own-confirm", "own-act", "own-back"))
        moment = [mark_of(view.match) if marked else view.match.version]
        if action in ("own-ahead", "own-next"):
            moment = []
        public = not action.startswith(("own", "warned"))
        await watch.forge(who, action, view.id, *moment, *arguments, public=public)
        await sim.resign(ann)


async def _studying(watch: Stopwatch, director: Any) -> None:
    sim, ann = watch.sim, watch.sim.ann
    await watch.press(ann, "analyse")
    await watch.slash(ann, "analyse", position=_OPENING)
    await watch.slash(ann, "analyse", file=("a.mat", MATCH_FILE))
    await watch.forge(ann, "upload-claim", 2, 0)
    await watch.forge(ann, "upload-disown", 2)
    await watch.slash(ann, "progress")
    await watch.slash(ann, "puzzle")
    topic, game = next(iter(Topic)).value, "backgammon"
    for button in (
        ("puzzle-topic", topic), ("puzzle-early-topic", topic), ("puzzle-early-in", topic, game),
        ("progress-puzzle-in", topic, game), ("report-open", 1, ann.id), ("uploads",),
        ("puzzle-early",), ("puzzle", 1, 0), ("progress-puzzle", topic),
        ("uploads-page", 1), ("puzzle-tap", 1, 0, ""), ("puzzle-more", 1, 0, 0, ""),
    ):  # fmt: skip
        await watch.forge(ann, *button)
    await watch.forge(ann, "share-report", 1)
    await watch.slash(director, "settings", daily_puzzle=sim.channel)
    await sim.wait(0)
    await watch.press(director, "daily", "daily-cube")


async def _positions(watch: Stopwatch) -> None:
    sim, (ann, bob) = watch.sim, watch.sim.players
    for position, taps in (
        (DOUBLED, ["cube"]),
        (LAST_ROLL, ["tap", "undo", "tap", "confirm"]),
    ):
        await watch.slash(ann, "analyse", position=position)
        await watch.press(ann, "ask-channel")
        await watch.press(bob, "poll", *(f"poll-{tap}" for tap in taps))
    await watch.forge(bob, "poll-more", 1, 0, "")
    await watch.press(ann, "poll-reveal")
    await sim.wait(0)
    await watch.press(ann, "deeper", "play-from", "play-level", "play-at")
    await watch.forge(ann, "deeper-stop")
    await sim.resign(ann)
    client = await watch.club.client(sim.cat)
    await watch.page(client, "editor", "/position")
    await watch.page(client, "editor's position", f"/position/{LAST_ROLL}")
    await watch.page(client, "editor's reading", f"/positions/read?id={LAST_ROLL}")
    for action in ("analyse", "ask", "play"):
        address = f"/positions/{action}?id={LAST_ROLL}&side=0&level=expert"
        await watch.page(client, f"POST editor's {action}", address)
    await sim.wait(0)
    await sim.resign(sim.cat)


async def _directing(watch: Stopwatch, director: Any) -> None:
    sim, (ann, bob) = watch.sim, watch.sim.players
    rows = "\n".join(f"Dan,Player {number},3,2025-03-{number:02}" for number in range(1, 29))
    sheet = "results.csv", f"winner,loser,length,date\n{rows}".encode()
    await watch.slash(
        director, "director import", file=("two.csv", b"name,rating,elo\nDan,1600,1700")
    )
    await watch.press(
        director, "import-column", "import-meaning", "import-column", "import-headings"
    )
    for answer in ("no-import", "import"):
        await watch.slash(director, "director import", file=sheet)
        await watch.press(director, answer)
    await watch.slash(ann, "claim", name="Dan")
    await watch.press(director, "confirm-claim")
    await watch.slash(bob, "claim", name="Player 1")
    await watch.press(director, "refuse-claim")
    await watch.slash(director, "director link", name="Player 2", player=bob)
    await watch.slash(director, "director imports")
    await watch.forge(director, "ask-undo-import", 1)
    for answer in ("keep-import", "undo-import"):
        await watch.slash(director, "director undo")
        await watch.press(director, answer)
    await watch.slash(director, "director record", winner=ann, loser=bob, length=3)
    await watch.slash(director, "director export")
    await watch.slash(director, "director correct", match=1, winner=bob)
    await watch.slash(director, "director void", match=1)
    await sim.wait(0)


async def _events(watch: Stopwatch, hall: Hall) -> None:
    sim, director, field = watch.sim, hall.director, hall.field(8)
    first, second, third, *_, last = field
    client = await watch.club.client()

    async def direct(command: str, **options: Any) -> Any:
        return await watch.slash(director, command, name="Cup", **options)

    for kind, form, adding in (("tournament", {"format": "swiss"}, "add"), ("league", {}, "enrol")):
        await direct(f"{kind} create", length=1, **form)
        await watch.press(first, f"{kind}-join", f"{kind}-leave")
        await watch.slash(first, f"{kind} join", name="Cup")
        await watch.slash(first, f"{kind} leave", name="Cup")
        for player in field[:-1]:
            await direct(f"{kind} {adding}", player=player)
        if form:
            await direct("tournament seed", player=first, seed=1)
        else:
            await direct("league place", player=first, division=1)
            await watch.press(director, "league-line-up")
        await direct(f"{kind} start")
        await sim.wait(0)
        for key in (await hall.matches())[-1:]:
            await watch.forge(first, "ready", key.id, public=True)
        await watch.forge(first, f"{kind}-page", 1, 1)
        await watch.forge(first, "tournament-table", 1)
        table = await direct(f"{kind} standings")
        for url in (one.url for row in rows_of(table.response) for one in row if one.url):
            await watch.page(client, kind, url)
        if form:
            await direct("tournament extend", by="1d")
            await direct("tournament export")
        else:
            await direct("league replace", player=second, newcomer=last)
        await direct(f"{kind} remove", player=third)
        await watch.slash(first, f"{kind} leave", name="Cup")
        await watch.press(first, f"{kind}-quit")
        await direct(f"{kind} move")
        await direct("tournament cancel" if form else "league close")
        await watch.press(director, "tournament-cancel" if form else "league-close")
