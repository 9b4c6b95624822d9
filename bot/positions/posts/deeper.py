"""A rollout's private message, while it runs and in the end."""

from dataclasses import replace

from bot.analysis.rollout import Rollout
from bot.chat import words
from bot.chat.posts import Button, Post, embed
from bot.language import _, say
from bot.members.model import Preferences
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.positions.words import figures_so_far
from bot.render.themes import COLOURS
from bot.study.posts.advice import findings_post, task
from bot.study.posts.waiting import progress_bar
from bot.study.words import deeper


def running_post(rollout: Rollout) -> Post:
    """Show its progress. It has no picture, which each edit would have to upload again."""
    state = rollout.state
    so_far = [words.lines(*lines) for lines in figures_so_far(rollout, words.code)]
    text = words.paragraphs(
        task(state, say(COLOURS[state.decider])),
        f"{progress_bar(rollout.share)} {deeper.progress(rollout)}",
        *so_far,
    )
    # Translators: A button that ends a rollout early.
    return Post(embed=embed(_("Deeper"), text), rows=[[Button(_("Stop"), "deeper-stop")]])


def result_post(rollout: Rollout, preferences: Preferences, *, may_attach: bool) -> Post:
    advice, state = rollout.advice, rollout.state
    found = deeper.findings(rollout, words.code)
    post = findings_post(_("Deeper"), state, advice, found, preferences, may_attach=may_attach)
    return replace(post, rows=[[*position_buttons(state)[:2], glossary_button()]])
