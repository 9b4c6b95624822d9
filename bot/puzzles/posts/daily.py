"""The daily puzzle's messages: the question, a member's private board, and the solution."""

from dataclasses import dataclass

from bot.analysis.mistake import Mistake
from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed
from bot.engine.game import State
from bot.language import N_, _, decimal, ngettext, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.puzzles.daily import Solution, mistake_of
from bot.puzzles.daily_answers import Attempt
from bot.puzzles.model import DailyPuzzle
from bot.puzzles.starters import is_starter
from bot.render.scene import Scene
from bot.study.posts.advice import task
from bot.study.posts.questions import QuestionBoard
from bot.study.posts.report import action_name, explanation
from bot.study.posts.tallies import answer_name, tally_line
from bot.study.tallies import Tally, action_of

_ANSWERS_SHOWN = 5


@dataclass(frozen=True)
class DailyQuestion(QuestionBoard):
    prefix = "daily-"
    puzzle: DailyPuzzle
    preferences: Preferences
    may_attach: bool

    @property
    def mistake(self) -> Mistake:
        return mistake_of(self.puzzle)

    @property
    def state(self) -> State:
        return self.mistake.state

    @property
    def _subject(self) -> tuple[int]:
        return (self.puzzle.id,)

    def _post(self, text: str, scene: Scene, rows: list[list[Button]]) -> Post:
        page = embed(_title(self.puzzle), task(scene.state, None))
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=self.may_attach)
        below = embed(None, text, _("You have one answer, and can't change it."))
        return Post(embed=page, rows=rows, uploads=uploads, second_embed=below)


def _title(puzzle: DailyPuzzle) -> str:
    return _("Daily puzzle {number}", number=puzzle.number)


def question_post(puzzle: DailyPuzzle, *, may_attach: bool) -> Post:
    state = mistake_of(puzzle).state
    until = _("Answers are private, and close {when}.", when=words.when(puzzle.closes_at))
    page = embed(_title(puzzle), words.paragraphs(task(state, None), until))
    scene = Scene(state, state.decider)
    uploads = pictures.add_board(page, scene, Preferences(), may_attach=may_attach)
    # Translators: A verb: opens the puzzle.
    answer = Button(_("Answer"), "daily", (puzzle.id,), Style.primary)
    return Post(embed=page, uploads=uploads, rows=[[answer]])


def entry_post(entry: Attempt) -> Post:
    """Answer a member who has answered, or no longer can."""
    mistake = mistake_of(entry.puzzle)
    if not entry.closed:
        sentence = N_("Your answer is {action}. The solution comes {when}.")
    elif entry.action is None:
        sentence = N_("This puzzle closed {when}, without an answer from you. Best: {best}")
    elif entry.right:
        sentence = N_("✅ {action} is right.")
    else:
        sentence = N_("❌ You answered {action}. Best: {best}")
    said = say(
        sentence,
        action=answer_name(entry.action or ""),
        when=words.when(entry.puzzle.closes_at),
        best=action_name(mistake.best),
    )
    streak = _("Your streak of right answers: {count}", count=entry.streak)
    return Post(embed=embed(_title(entry.puzzle), words.paragraphs(said, streak)))


def solution_post(solution: Solution, *, may_attach: bool) -> Post:
    puzzle = solution.puzzle
    mistake = mistake_of(puzzle)
    page = embed(
        _("Solution to daily puzzle {number}", number=puzzle.number),
        words.paragraphs(
            task(mistake.state, None), _("Best: {best}", best=action_name(mistake.best))
        ),
        _("The board shows the best play.") if mistake.plays else None,
    )
    scene = Scene(mistake.state, mistake.seat, steps=mistake.best.steps)
    uploads = pictures.add_board(page, scene, Preferences(), may_attach=may_attach)
    then = say(
        N_("Next best: {action}, which loses {loss}. The position is from the engine's own games.")
        if is_starter(mistake)
        else N_("In the match: {action}, which lost {loss}."),
        action=action_name(mistake.made),
        loss=decimal(mistake.loss, 3),
    )
    streaks = [f"{words.mention(user_id)} · {length}" for user_id, length in solution.leaders]
    text = words.paragraphs(
        then,
        explanation(mistake),
        _tally(solution.tally, action_of(mistake.state, mistake.best)),
    )
    leaders = words.lines(_("**Longest streaks**"), *streaks) if streaks else None
    own = Button(_("My result"), "daily", (puzzle.id,))
    rows = [[own, glossary_button()], position_buttons(mistake.state)]
    return Post(leaders, page, rows, uploads, second_embed=embed(None, text))


def _tally(tally: Tally, best: str) -> str:
    if not tally:
        return _("Nobody answered.")
    return words.lines(
        ngettext(
            "**{count} answer, {right} right**",
            "**{count} answers, {right} right**",
            sum(count for _action, count in tally),
            right=dict(tally).get(best, 0),
        ),
        *(
            tally_line(action, count, right=action == best)
            for action, count in tally[:_ANSWERS_SHOWN]
        ),
    )


def no_material(channel_id: int) -> str:
    return _(
        "There is no new puzzle today. It takes an analysed match with a clear mistake, from a "
        "channel that is open to all who see {channel}. Streaks are kept.",
        channel=words.channel(channel_id),
    )
