"""A poll's messages: the question, a member's private board, and the verdict."""

from dataclasses import dataclass, replace

from bot.analysis.advice import PlayAdvice, Severity
from bot.analysis.mistake import Mistake
from bot.chat import words
from bot.chat.posts import Button, Link, Post, Style, embed
from bot.core.addresses import in_discord
from bot.engine.game import State
from bot.formats.ids import shown_id
from bot.language import _, ngettext, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.positions.polls import Ballot, Count
from bot.positions.verdicts import Verdict
from bot.render.scene import Scene
from bot.render.themes import COLOURS
from bot.study.posts.advice import findings_post, task
from bot.study.posts.questions import QuestionBoard
from bot.study.posts.report import explanation
from bot.study.posts.tallies import answer_name, tally_line
from bot.study.words import reports
from bot.study.words.advice import findings, worth


@dataclass(frozen=True)
class PollQuestion(QuestionBoard):
    prefix = "poll-"
    ballot: Ballot
    preferences: Preferences
    may_attach: bool

    @property
    def state(self) -> State:
        return self.ballot.poll.state

    @property
    def _subject(self) -> tuple[int]:
        return (self.ballot.poll.id,)

    def _post(self, text: str, scene: Scene, rows: list[list[Button]]) -> Post:
        page = embed(_("What would you do?"), task(scene.state, None))
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=self.may_attach)
        given = self.ballot.action
        so_far = _("Your answer so far is {action}.", action=answer_name(given)) if given else ""
        below = embed(None, words.lines(text if self.state.dice else "", so_far), _privacy())
        return Post(embed=page, rows=rows, uploads=uploads, second_embed=below)


def _privacy() -> str:
    return _("Nobody is told who answered what.")


def question_post(count: Count, *, may_attach: bool) -> Post:
    poll, state = count.poll, count.poll.state
    who = None
    if poll.asker_id:
        who = _("{player} asks the channel.", player=words.mention(poll.asker_id))
    page = embed(_("What would you do?"), task(state, say(COLOURS[state.decider])), shown_id(state))
    scene = Scene(state, state.decider)
    uploads = pictures.add_board(page, scene, Preferences(), may_attach=may_attach)
    buttons: list[Button | Link] = []
    if poll.verdict_id:
        stage = _("The answers are closed.")
        link = in_discord(poll.guild_id, poll.channel_id, poll.verdict_id)
        buttons = [Link(_("See the verdict"), link)]
    elif count.closed:
        stage = _(
            "The answers are closed. The verdict has to wait while this position, or one much "
            "like it, is in a rated or tournament match or is today's puzzle."
        )
    else:
        stage = _(
            "Answers are private. The tally and the engine's verdict come {when}, "
            "or when the asker taps **Reveal**.",
            when=words.when(poll.closes_at),
        )
        buttons = [
            Button(_("Answer"), "poll", (poll.id,), Style.primary),
            # Translators: A verb: shows the answers and the verdict.
            Button(_("Reveal"), "poll-reveal", (poll.id,)),
        ]
    below = embed(None, words.lines(_heading(count) if count.answers else "", stage))
    return Post(who, page, [buttons], uploads, second_embed=below)


def _heading(count: Count) -> str:
    return ngettext("**{count} answer**", "**{count} answers**", count.answers)


def ballot_post(ballot: Ballot) -> Post:
    """Answer a member who has just answered, or no longer can."""
    poll, action = ballot.poll, ballot.action and answer_name(ballot.action)
    if not action:
        return Post(_("The answers are closed, and there is none from you."))
    if ballot.closed:
        return Post(_("The answers are closed. Yours is {action}.", action=action))
    text = _("Your answer is {action}. You can change it until the reveal.", action=action)
    return Post(text, rows=[[Button(_("Change it"), "poll", (poll.id,))]])


def own_result_post(answer: Mistake) -> Post:
    why = explanation(answer) if Severity.of(answer.loss) else ""
    return Post(words.paragraphs(reports.judged(answer, words.code), why))


def verdict_post(count: Count, verdict: Verdict, *, may_attach: bool) -> Post:
    state, title = count.poll.state, _("The channel's answers")
    best, *why = findings(state, verdict.advice, words.code, words.strong)
    found = [
        _tally(count, verdict),
        [_("**The engine's verdict**"), *best],
        *why,
        [_commonest_mistake(verdict)],
    ]
    post = findings_post(title, state, verdict.advice, found, Preferences(), may_attach=may_attach)
    own = Button(_("My result"), "poll", (count.poll.id,))
    return replace(post, rows=[[own, glossary_button()], position_buttons(state)[1:]])


def _tally(count: Count, verdict: Verdict) -> list[str]:
    if not count.tally:
        return [_("Nobody answered.")]
    lines, chosen = [], dict(count.tally)
    for action, answer in verdict.answers.items():
        loss = None if answer.same(answer.made, answer.best) else answer.loss
        line = tally_line(action, chosen.pop(action), right=not Severity.of(answer.loss))
        lines.append(f"{line} · {worth(loss)}")
    if others := sum(chosen.values()):
        lines.append(_("Other answers: {count}", count=others))
    return [_heading(count), *lines]


def _commonest_mistake(verdict: Verdict) -> str:
    """Explain it, unless the advice does: that compares the two best plays."""
    advice = verdict.advice
    wrong = next((one for one in verdict.answers.values() if Severity.of(one.loss)), None)
    if not (wrong and wrong.plays and isinstance(advice, PlayAdvice)):
        return ""
    return "" if wrong.plays[0] == advice.plays[1].play else explanation(wrong)
