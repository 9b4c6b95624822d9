"""A player's own choices."""

from typing import Literal

from discord import Interaction, User, app_commands

from bot.chat.client import Cog
from bot.chat.options import language_choices, read_language, read_timezone, timezones
from bot.chat.readers import own_language
from bot.chat.reply import Reply
from bot.core.clock import HOUR
from bot.core.limits import Rate
from bot.language import _, speak
from bot.members import preferences as stored
from bot.members.posts.settings import preferences_post
from bot.members.refusals import MemberRefusal
from bot.play import vacations
from bot.play.posts.clocks import vacation_post
from bot.play.posts.games import require_reachable
from bot.play.vacations import DAYS_A_YEAR

_HOURS = [
    app_commands.Choice(name=value, value=value)
    for value in ("off", *(f"{hour:02}:00" for hour in range(24)))
]

_VACATIONS = Rate(10, HOUR, MemberRefusal.TOO_MANY_VACATIONS)


class OwnChoices(Cog):
    @app_commands.command()
    @app_commands.choices(digest=_HOURS)
    @app_commands.autocomplete(timezone=timezones, language=language_choices)
    async def preferences(
        self,
        interaction: Interaction,
        auto: bool | None = None,
        confirm: bool | None = None,
        board: Literal["picture", "text"] | None = None,
        theme: Literal["classic", "night", "contrast"] | None = None,
        home: Literal["right", "left"] | None = None,
        pings: bool | None = None,
        reminders: Literal["channel", "dm", "none"] | None = None,
        tutor: bool | None = None,
        digest: str | None = None,
        timezone: app_commands.Range[str, 1, 64] | None = None,
        language: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        """See or change how you play.

        Args:
            auto: Roll for me when I can't double, and make my forced plays
            confirm: The Double and Drop buttons ask once more
            board: A picture, or Unicode text
            theme: The picture's colours; contrast is safe for colour-blind players
            home: The side that my home board is on
            pings: Ping me when it is my turn
            reminders: Where to tell me that my time runs low
            tutor: Warn me before a blunder, in friendlies and against the computer
            digest: The hour for one direct message a day, in place of a ping for each turn
            timezone: Yours, for the digest; UTC if you never set it
            language: The language of what only I see; by default that of my Discord
        """
        given = {
            "auto": auto,
            "confirm": confirm,
            "text_board": board and board == "text",
            "theme": theme,
            "home_left": home and home == "left",
            "pings": pings,
            "tutor": tutor,
            "reminders": reminders,
            "timezone": timezone and await read_timezone(timezone),
        }
        changes: dict[str, object] = {
            name: value for name, value in given.items() if value is not None
        }
        if language:
            changes["language"] = read_language(language)
        if digest == "off":
            changes["digest_hour"] = None
        elif digest:
            changes["digest_hour"] = int(digest[:2])
            if (await stored.of(self.core, interaction.user.id)).digest_hour is None:
                await require_reachable(self.bot, interaction.user.id)
        if changes:
            changes["client_language"] = interaction.locale.value
        use_case = stored.change if changes else stored.of
        liked = await use_case(self.core, interaction.user.id, **changes)
        speak(own_language(interaction))  # It may just have changed.
        await Reply.to(interaction).private(preferences_post(liked))

    @app_commands.command()
    async def vacation(
        self, interaction: Interaction, days: app_commands.Range[int, 0, DAYS_A_YEAR] | None = None
    ) -> None:
        """Stop your clocks for up to 21 days a year.

        Args:
            days: How long from now; 0 ends a vacation. Leave it out to see what you have left
        """
        if days is not None:
            self.core.limits.spend(_VACATIONS, interaction.user.id)
        taken = await vacations.take(self.core, interaction.user.id, days)
        await Reply.to(interaction).private(vacation_post(taken))

    @app_commands.command()
    async def block(self, interaction: Interaction, player: User) -> None:
        """Take no more challenges from someone.

        Args:
            player: Whose challenges to refuse, in every server
        """
        await stored.set_blocked(self.core, interaction.user.id, player.id, blocked=True)
        await Reply.to(interaction).private(
            _("{player} can no longer challenge you.", player=player.mention)
        )

    @app_commands.command()
    async def unblock(self, interaction: Interaction, player: User) -> None:
        """Take challenges from someone again.

        Args:
            player: Whom you had blocked
        """
        await stored.set_blocked(self.core, interaction.user.id, player.id, blocked=False)
        await Reply.to(interaction).private(_("{player} can challenge you.", player=player.mention))
