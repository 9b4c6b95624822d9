"""What must hold whatever anyone does."""

import json
from collections import Counter, defaultdict
from functools import reduce

from bot.commands import audit
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.match import Match
from bot.formats import xgid
from bot.play import timekeeping, watching
from bot.play.model.matches import Ending
from bot.puzzles import daily
from tests.harness import text_of
from tests.monkey.world import action_of, buttons_of
from tests.teams.audit import check_votes

# Every board has one of these, and no other message does.
ON_A_BOARD = {"act", "ask", "back", "undo", "confirm", "vote"}
LOADING = 1 << 7


class Invariants:
    def __init__(self, world, error_log):
        self.world, self.sim, self.error_log = world, world.sim, error_log
        self._requests_read = 0
        self._texts = {}
        """By message, what it said when it was last checked."""
        self._rolls_seen, self._decided = {}, defaultdict(set)
        """On lines: by match and the roll's number, and by match and version."""
        self._spent = {}
        """By match and version, how much of that turn had gone."""
        self._known, self._published = set(), set()
        """The keys of the matches so far, and the seeds of those that have ended."""
        self._last_undone = 0
        """Messages up to this one may be of matches that a restore has undone."""

    def forget_clocks(self):
        self._spent = {}

    def expect_restore(self):
        self._last_undone = max(record.id for record in self.sim.sent())
        self._rolls_seen, self._decided, self._spent = {}, defaultdict(set), {}

    def answered(self, result):
        assert not self.error_log, [record.getMessage() for record in self.error_log]
        assert result.acknowledged
        assert not (result.response and result.response.flags.value & LOADING), "still thinking"
        # The monkey presses only buttons that the bot has made.
        assert "I don't know that button" not in text_of(result)

    def after_each_step(self, matches):
        assert not self.error_log, [record.getMessage() for record in self.error_log]
        changed = list(self._changed_messages())
        self._no_seed_is_shown(matches, changed)
        self._servers_are_kept_apart(changed)
        self._each_channel_has_its_board(matches)
        self._nobody_escapes_a_loss(matches)
        self._hidden_matches_stay_hidden(matches, changed)
        self._no_match_begins_without_access(matches)
        for stored in matches:
            if stored.line:  # It is the waiting player's, and leads on from the match by the rules.
                assert stored.playing
                assert stored.line.seat != stored.match.state.decider
                reduce(Match.apply, stored.line.events, stored.match)
                drawn = [event.dice for event in stored.line.events if event.dice]
                for number, dice in enumerate(drawn, stored.match.rolls + 1):
                    assert self._rolls_seen.setdefault((stored.id, number), dice) == dice
                for number, event in enumerate(stored.line.events, stored.match.version):
                    if event.seat == stored.line.seat and not event.automatic:
                        self._decided[stored.id, number].add(event)

    async def lines_add_up(self, matches):
        """A roll seen on a line keeps its place, played or burnt. Returns what became of lines."""
        tally = Counter()
        for stored in matches:
            match = Match(State.set_up(stored.match.state.rules))
            for event in await watching.events_of(self.sim.core, stored):
                tally["decisions made"] += event in self._decided[stored.id, match.version]
                match = match.apply(event)
                if event.dice and (seen := self._rolls_seen.get((stored.id, match.rolls))):
                    assert event.dice == seen
                    tally["rolls burnt" if event.kind is Kind.BURN else "rolls played"] += 1
        return +tally

    async def records_add_up(self, matches):
        """Events replay to the snapshot, and ratings follow from results."""

        async def faults(tx):
            found = await audit.document_faults(tx) + await audit.rating_faults(tx)
            for stored in matches:
                found += await audit.match_faults(tx, stored.id)
            return found

        assert await self.sim.core.database.read(faults) == []

    async def votes_add_up(self, matches, *, erased):
        """Returns how many turns were played by a vote."""

        async def check(tx):
            of_teams = (stored for stored in matches if stored.terms.team)
            return sum([await check_votes(tx, stored, erased=erased) for stored in of_teams])

        return await self.sim.core.database.read(check)

    async def puzzle_is_kept_secret(self, server, who):
        """The coach says nothing of the open daily puzzle."""
        standing = await daily.of_server(self.sim.core, server.guild.id)
        puzzle = standing and standing.pending
        if puzzle and puzzle.asked and puzzle.closes_at > self.sim.core.clock():
            asked = {"position": xgid(daily.mistake_of(puzzle).state)}
            result = await self.sim.run(who, server.halls[0], "analyse", asked)
            assert not [one for one in (result.response, *result.followups) if one.embeds]

    def _nobody_escapes_a_loss(self, matches):
        for stored in matches:
            if stored.playing and (clock := stored.timing.clock):
                turn = stored.id, stored.match.version
                spent, _ = timekeeping.reading(self.sim.core, stored, clock)
                assert spent > self._spent.get(turn, 0) - 1, f"Time came back in {turn}."
                self._spent[turn] = spent
            lost = stored.ending in (Ending.PLAYED, Ending.RESIGNED, Ending.TIME)
            if lost and stored.terms.rated and stored.match.game and not stored.terms.occasion:
                assert stored.facts.rating_changes, f"{stored.id} was not rated."

    def _hidden_matches_stay_hidden(self, matches, changed):
        """Its seed comes with all that is told of a match's dice."""
        for record, text in changed:
            actors = self.world.places()[record.channel_id][2]
            readers = [one.id for one in actors if record.visible_to(one.id)]
            for stored in matches:
                if record.is_ephemeral and readers and stored.seed in text:
                    plays = stored.seat_of(readers[0]) is not None
                    assert plays or self.world.sees(readers[0], stored.place.channel_id), text

    def _no_match_begins_without_access(self, matches):
        for stored in matches:
            if stored.id not in self._known and not (stored.terms.occasion or stored.terms.team):
                people = stored.players[: 1 if stored.terms.level else 2]
                for user_id in filter(None, (one.user_id for one in people)):
                    assert self.world.sees(user_id, stored.place.channel_id), stored.id
        self._known = {stored.id for stored in matches}

    def _changed_messages(self):
        for record in self.sim.sent():
            parts = record.content, record.embeds, record.components, record.attachments
            if self._texts.get(record.id) != parts:
                self._texts[record.id] = parts
                files = [one for one in record.attachments if "image" not in one["content_type"]]
                data = [self.sim.env.backend.cdn.get(one["url"]) for one in files]
                yield record, json.dumps(parts) + repr(data)

    def _no_seed_is_shown(self, matches, changed):
        requests = self.sim.env.http_requests
        # The requests hold the messages that have been deleted since.
        said = repr([one.json for one in requests[self._requests_read :]])
        said += "".join(text for _, text in changed)
        self._requests_read = len(requests)
        assert not [one.id for one in matches if not one.match.over and one.seed in said]
        self._published |= {one.seed for one in matches if one.match.over}
        assert not [one.id for one in matches if not one.match.over and one.seed in self._published]

    def _servers_are_kept_apart(self, changed):
        places, traveller = self.world.places(), self.world.traveller
        for record, text in changed:
            _, here, actors = places[record.channel_id]
            readers = [one.id for one in actors if record.visible_to(one.id)]
            if readers in ([], [traveller.id]):  # Their own matches, wherever those are played.
                continue
            for server in self.world.servers:
                if server is not here and (here or server is not self.world.home_of(readers[0])):
                    assert not [one for one in server.secrets if one in text.lower()], text

    def _each_channel_has_its_board(self, matches):
        boards = defaultdict(list)
        for record in self.sim.sent():
            counts = record.id > self._last_undone and not record.is_ephemeral
            if counts and ON_A_BOARD & set(map(action_of, _all_buttons(record))):
                boards[record.channel_id].append(record)
        live = [stored for stored in matches if not stored.match.over and stored.channel_id]
        assert len({stored.channel_id for stored in live}) == len(live)
        for stored in matches:
            outbox = stored.outbox
            assert not outbox.owes or outbox.due or outbox.given_up, f"{stored.id} is forgotten"
        behind = {stored.channel_id for stored in matches if stored.outbox.owes}
        playing = {stored.channel_id: stored for stored in live if stored.playing}
        for channel_id in {*boards, *playing} - behind:
            stored = playing.get(channel_id)
            wanted = [stored.outbox.message_id] if stored else []
            assert [record.id for record in boards[channel_id]] == wanted, boards[channel_id]
            if stored:
                _shows(boards[channel_id][0], stored)


def _all_buttons(record):
    return [one for row in record.components for one in row["components"] if "custom_id" in one]


def _shows(record, stored):
    state, text = stored.match.state, json.dumps(record.embeds, ensure_ascii=False)
    for button in buttons_of(record):
        if action_of(button) in {*ON_A_BOARD, "tap"} - {"vote"}:
            subject = button["custom_id"].split("@")[0].split(":")[2:4]
            assert subject == [str(stored.id), str(stored.match.version)], button
    assert "**{}–{}**".format(*state.score) in text, text
    assert all(f" {state.side(seat).pips} pip" in text for seat in (0, 1)), text
