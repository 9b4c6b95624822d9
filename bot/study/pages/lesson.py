"""The lesson on the browser's board. It needs no sign-in."""

from aiohttp import web

from bot.analysis.levels import Level
from bot.core.addresses import LESSON
from bot.language import _, say
from bot.members import preferences
from bot.members.model import Player
from bot.members.pages.sign_in import player_within_limit, preferences_of
from bot.play.pages.boards import Json
from bot.study.lesson import FINISHED, STEPS
from bot.study.pages.questions import as_json, question, question_page, read_answer
from bot.study.words.lesson import heading
from bot.web.site import Site

_STEP = LESSON + f"/{{step:[0-{len(STEPS) - 1}]}}"


class LessonPages:
    def __init__(self, site: Site) -> None:
        self._site, self._core = site, site.core
        site.get(LESSON, self.page)
        site.get(_STEP, self.page)
        site.post(_STEP, self.answer)

    def _step(self, number: int, verdict: str = "") -> Json:
        step, path = STEPS[number], f"{self._site.root}{LESSON}/{number}"
        return question(
            step.state, heading(number), say(step.text), answer_at=path, verdict=verdict
        )

    async def page(self, request: web.Request) -> web.Response:
        stopped_at = preferences_of(player_within_limit(self._site, request)).lesson_step
        number = int(request.match_info.get("step", stopped_at))
        return question_page(self._site, request, self._step(number))

    @as_json
    async def answer(self, request: web.Request) -> Json:
        player, number = player_within_limit(self._site, request), int(request.match_info["step"])
        step, following = STEPS[number], number + 1
        if not step.is_right(read_answer(step.state, await request.read())):
            return self._step(number, f"❌ {say(step.why_wrong)}")
        if player and player.user_id:
            await preferences.remember(
                self._core, player.user_id, lesson_step=following % len(STEPS)
            )
        return (
            self._step(following, _("✅ Right.")) if following < len(STEPS) else self._end(player)
        )

    def _end(self, player: Player | None) -> Json:
        root, forms = self._site.root, list[Json]()
        if player and player.preferences.server:
            forms.append({"label": _("Quick game"), "action": f"{root}/quick-game", "fields": {}})
        if player and not self._core.analyst.why_off:
            fields = {"level": Level.BEGINNER}
            forms.append({"label": _("Computer"), "action": f"{root}/computer", "fields": fields})
        text = say(FINISHED) if forms else " ".join([say(FINISHED), _("Type /play in Discord.")])
        board = STEPS[0].state.set_up(STEPS[0].state.rules)
        return question(
            board, _("Teach me"), text, answer_at=None, verdict=_("✅ Right."), forms=forms
        )
