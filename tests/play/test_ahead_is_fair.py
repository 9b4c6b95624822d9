"""Players who play ahead, double and offer to resign at random never know a roll too many."""

import random
from collections import Counter

import pytest

from bot.core.places import Place
from bot.engine.events import Kind, Win
from bot.engine.game import State
from bot.engine.match import Match
from bot.errors import BackgammonError
from bot.members import preferences
from bot.play import ahead, archive, lookup
from bot.play.challenges import Wish
from bot.play.model.actions import AnswerOffer, Decision, Move, OfferToResign, Participant
from bot.play.submitting import submit
from tests.play.test_races import begin

PLACE = Place(1 << 22, 7)


class Table:
    def __init__(self, core, chance):
        self.core, self.chance = core, chance
        self.drawn = []
        self.shown = [set(), set()]
        """The numbers of the rolls that each seat has seen on its lines."""
        self.decisions = []
        """Who decided, after how many rolls, knowing which others."""
        core.dice = self.draw

    def draw(self):
        self.drawn.append((self.chance.randint(1, 6), self.chance.randint(1, 6)))
        return self.drawn[-1]

    def choice(self, state):
        if state.dice:  # Mostly the same play, so that lines often hold.
            return Move(self.chance.choice([state.plays[0]] * 40 + state.plays[:10]).steps)
        if state.doubled:
            return self.chance.choice([Decision.TAKE] * 5 + [Decision.DROP])
        doubles = state.may_double and self.chance.random() < 0.03
        return Decision.DOUBLE if doubles else Decision.ROLL

    async def really(self, seat, action):
        known = set(self.shown[seat])
        view = (await submit(self.core, Participant(seat + 1), 1, None, action)).view
        self.decisions.append((seat, self.match, known))
        self.match = view.match

    async def play_ahead(self, seat):
        board = await ahead.go_on(self.core, seat + 1, 1)
        for _ in range(self.chance.randint(0, 12)):
            self.note(seat, board)
            if not board.can_act:
                break
            if not board.awaits_guess:
                self.decisions.append((seat, board.view.match, set(self.shown[seat])))
            action = self.choice(board.view.match.state)
            board = await ahead.act(self.core, seat + 1, 1, board.mark, action)
        self.note(seat, board)
        assert (await lookup.view(self.core, 1)).match == self.match

    def note(self, seat, board):
        assert board.view.match.rolls == len(self.drawn)
        self.shown[seat] |= set(range(self.match.rolls + 1, len(self.drawn) + 1))

    async def step(self):
        mover, luck = self.match.state.decider, self.chance.random()
        if luck < 0.4:
            await self.play_ahead(1 - mover)
        elif luck < 0.46:
            seat = self.chance.choice((0, 1))
            await self.really(seat, OfferToResign(Win.SINGLE))
            await self.really(1 - seat, AnswerOffer(seat, self.chance.random() < 0.1))
        else:
            await self.really(mover, self.choice(self.match.state))


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.marathon) for n in range(2, 12))]
)
async def test_no_decision_is_made_with_knowledge_of_a_later_roll(sim, seed):
    table, refused = Table(sim.core, random.Random(seed)), Counter()
    await preferences.change(sim.core, 1, auto=bool(seed % 2))
    table.match = (await begin(sim.core, PLACE, 1, 2, Wish(length=5))).match
    while not table.match.over:
        try:
            await table.step()
        except BackgammonError as error:
            refused[error.kind.name] += 1
    assert set(refused) <= {"NO_OFFER", "ALREADY_OFFERED", "DOUBLED"}

    events = (await archive.fetch_own(sim.core, 1, 1)).events
    rolled = [event for event in events if event.dice]
    assert [event.dice for event in rolled] == table.drawn
    burnt = {number for number, event in enumerate(rolled, 1) if event.kind is Kind.BURN}
    match, moments = Match(State(table.match.state.rules)), set()
    for event in events:
        moments.add((match.version, match.state))
        match = match.apply(event)
    assert match == table.match

    came_true = 0
    for _, before, known in table.decisions:
        later = {number for number in known if number > before.rolls}
        if (before.version, before.state) in moments:
            assert later <= burnt
        came_true += any(number not in burnt for number in known)
    assert burnt <= table.shown[0] | table.shown[1]
    assert min(len(burnt), came_true, refused["NO_OFFER"]) > 0
