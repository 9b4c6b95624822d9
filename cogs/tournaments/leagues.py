"""Running a league, and playing in one."""

from discord import Member, User, app_commands

from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, asker, person, place
from bot.chat.posts import Post
from bot.chat.readers import in_place, publicly
from bot.chat.reply import Reply
from bot.chat.words import bold, mention
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.owed import Posted
from bot.engine.rules import Variant
from bot.language import _, ngettext, pgettext
from bot.members import access
from bot.members.model import Pace
from bot.play.posts.choices import MATCH_VARIANTS
from bot.tournaments import leagues, notices
from bot.tournaments.finding import Reference
from bot.tournaments.posts import options
from bot.tournaments.posts.leagues import division_of, league_post, line_up_post
from bot.tournaments.posts.options import (
    Interaction,
    Length,
    Name,
    NewName,
    Time,
    director,
    reference,
)
from bot.tournaments.posts.tables import page_post
from bot.tournaments.refusals import TooManyRefusal
from bot.tournaments.seasons import Overview
from bot.tournaments.store.tables import LeagueKey

Division = app_commands.Range[int, 1, 32]

_described = app_commands.describe(name="Which league")
_completed = app_commands.autocomplete(name=options.event_completer(leagues.names))

_JOINS = Rate(5, MINUTE, TooManyRefusal.LEAGUE_ENTRIES)


async def _tell(interaction: Interaction, text: str, *players: Member | User) -> None:
    """Answer in public, and to those whom it concerns."""
    await Reply.to(interaction).send(Post(text, pings=[player.id for player in players]))


class Leagues(Cog):
    league = permissions.servers_only(
        app_commands.Group(name="league", description="Run or play a league.")
    )

    @league.command()
    @app_commands.choices(pace=options.TIMED_PACES, variant=MATCH_VARIANTS)
    async def create(
        self,
        interaction: Interaction,
        name: NewName,
        length: Length,
        size: app_commands.Range[int, 4, 16] = 8,
        promoted: app_commands.Range[int, 0, 8] = 2,
        days: app_commands.Range[int, 1, 365] | None = None,
        pace: str | None = None,
        start: Time | None = None,
        rated: bool = True,
        ahead: bool = True,
        variant: str | None = None,
    ) -> None:
        """Found a league in this channel (directors).

        Args:
            name: What it is called
            length: Points to win a match
            size: The most players in a division (usually 8)
            promoted: How many go up, and down, between two divisions (usually 2)
            days: How long a season lasts (usually twice a match's likely time)
            pace: How much time each player has (usually daily)
            start: When its first season starts by itself, like Tuesday 19:00 or 3d
            rated: False leaves the ratings alone
            ahead: False turns off playing ahead
            variant: Which game to play (usually backgammon)
        """
        await options.require_director_here(interaction)
        starts = await options.start_of(interaction, start)
        chosen = Pace(pace) if pace else None
        game = Variant(variant) if variant else None
        plan = leagues.LeaguePlan(
            name, length, size, promoted, days, chosen, rated, starts, ahead, game
        )
        made = await leagues.create(self.core, place(interaction), plan)
        with publicly(interaction):
            message_id = await Reply.to(interaction).send(league_post(made, self.core.site))
        await notices.note_posted(self.core, made.league, Posted(message_id=message_id))

    @league.command()
    @_described
    @_completed
    async def join(self, interaction: Interaction, name: Name) -> None:
        """Play in a league from its next season."""
        await self._join(interaction, name)

    @button("league-join")
    async def join_by_button(self, interaction: Interaction, key: LeagueKey) -> None:
        await self._join(interaction, key)

    async def _read(self, interaction: Interaction, key: str | int) -> Overview:
        return await leagues.read_for(self.core, asker(interaction), reference(interaction, key))

    async def _require_entrant(self, asked: Reference, player: Member) -> None:
        league = (await leagues.read(self.core, asked)).league
        await access.require_entrant(self.core, league.place, options.human(player).user_id)

    async def _join(self, interaction: Interaction, key: str | int) -> None:
        self.core.limits.spend(_JOINS, interaction.user.id)
        asked = reference(interaction, (await self._read(interaction, key)).league.id)
        league = await leagues.enrol(self.core, asked, person(interaction.user))
        text = _(
            "You play in {league} from season {season}.",
            league=bold(league.name),
            season=league.season + 1,
        )
        await Reply.to(interaction).private(text)

    @league.command()
    @_described
    @_completed
    async def leave(self, interaction: Interaction, name: Name) -> None:
        """Leave a league."""
        await self._leave(interaction, name)

    @button("league-leave")
    async def leave_by_button(self, interaction: Interaction, key: LeagueKey) -> None:
        await self._leave(interaction, key)

    async def _leave(self, interaction: Interaction, key: str | int) -> None:
        league = (await self._read(interaction, key)).league
        asked, reply = reference(interaction, league.id), Reply.to(interaction)
        if await leagues.leave(self.core, asked, interaction.user.id, begun_too=False):
            await reply.private(_("You have left {league}.", league=bold(league.name)))
            return
        warning = _(
            "Leaving {league} now resigns your unfinished matches "
            "and gives up your place in the standings.",
            league=bold(league.name),
        )
        await reply.private(
            options.are_you_sure(warning, pgettext("oneself", "Withdraw"), "league-quit", league.id)
        )

    @button("league-quit")
    async def withdraw(self, interaction: Interaction, key: LeagueKey) -> None:
        await leagues.leave(
            self.core, reference(interaction, key), interaction.user.id, begun_too=True
        )
        await Reply.to(interaction).update(Post(_("You have left the league.")))

    @league.command()
    @_described
    @_completed
    async def start(self, interaction: Interaction, name: Name) -> None:
        """Begin the first season, or the next ahead of its time (directors)."""
        await director(interaction)
        asked = reference(interaction, name)
        options.require_channel(interaction, (await leagues.read(self.core, asked)).league)
        league = await leagues.start(self.core, asked)
        with publicly(interaction):
            text = ngettext(
                "Season {season} is drawn, with {count} player.",
                "Season {season} is drawn, with {count} players.",
                len(league.members),
                season=league.season,
            )
            await Reply.to(interaction).send(Post(text))

    @league.command()
    @_described
    @_completed
    @app_commands.describe(division="Which; your own if left out")
    async def standings(
        self, interaction: Interaction, name: Name, division: Division | None = None
    ) -> None:
        """See a division's table in the latest season."""
        overview, reply = await self._read(interaction, name), Reply.to(interaction)

        def post() -> Post:
            if not overview.divisions:
                return line_up_post(overview, 1)
            shown = division_of(overview, interaction.user.id, division)
            return page_post(shown, 1, may_attach=False)

        if options.may_post_here(interaction, overview.league):
            with publicly(interaction):
                await reply.send(post())
        else:
            await reply.private(post())

    @button("league-line-up")
    async def line_up(self, interaction: Interaction, key: LeagueKey) -> None:
        overview = await self._read(interaction, key)
        await Reply.to(interaction).private(line_up_post(overview, 1))

    @button("league-page")
    async def turn_page(self, interaction: Interaction, key: LeagueKey, page: int) -> None:
        overview = await self._read(interaction, key)
        with in_place(interaction):
            await Reply.to(interaction).update(line_up_post(overview, page))

    @league.command()
    @_described
    @_completed
    @app_commands.describe(player="Whom to add", division="Where; as any newcomer if left out")
    async def enrol(
        self, interaction: Interaction, name: Name, player: Member, division: Division | None = None
    ) -> None:
        """Add a player from the next season (directors)."""
        await director(interaction)
        asked = reference(interaction, name)
        await self._require_entrant(asked, player)
        league = await leagues.enrol(self.core, asked, options.human(player), division)
        with publicly(interaction):
            text = _(
                "{player}: you play in {league} from season {season}. "
                "If you'd rather not, use `/league leave`.",
                player=mention(player.id),
                league=bold(league.name),
                season=league.season + 1,
            )
            await _tell(interaction, text, player)

    @league.command(name="place")
    @_described
    @_completed
    @app_commands.describe(player="Whom to place", division="1 is the top")
    async def place_player(
        self, interaction: Interaction, name: Name, player: User, division: Division
    ) -> None:
        """Choose a player's division for the next season (directors)."""
        await director(interaction)
        asked = reference(interaction, name)
        league = await leagues.place(self.core, asked, player.id, division)
        with publicly(interaction):
            text = _(
                "{player}: you are placed in division {division} of {league} for next season.",
                player=mention(player.id),
                division=division,
                league=bold(league.name),
            )
            await _tell(interaction, text, player)

    @league.command()
    @_described
    @_completed
    @app_commands.describe(player="Who leaves", newcomer="Who takes their place and results")
    async def replace(
        self, interaction: Interaction, name: Name, player: User, newcomer: Member
    ) -> None:
        """Give a player's place to a newcomer, at once (directors)."""
        official, asked = await director(interaction), reference(interaction, name)
        await self._require_entrant(asked, newcomer)
        league = await leagues.substitute(
            self.core, asked, official, player.id, options.human(newcomer)
        )
        with publicly(interaction):
            text = _(
                "{newcomer} takes the place of {player} in {league}.",
                newcomer=mention(newcomer.id),
                player=mention(player.id),
                league=bold(league.name),
            )
            await _tell(interaction, text, player, newcomer)

    @league.command()
    @_described
    @_completed
    @app_commands.describe(player="Whom to take out")
    async def remove(self, interaction: Interaction, name: Name, player: User) -> None:
        """Take a player out. Their unfinished matches go to their opponents (directors)."""
        official, asked = await director(interaction), reference(interaction, name)
        league = await leagues.leave(self.core, asked, player.id, begun_too=True, by=official)
        assert league
        with publicly(interaction):
            text = _(
                "{player}: a director has taken you out of {league}.",
                player=mention(player.id),
                league=bold(league.name),
            )
            await _tell(interaction, text, player)

    @league.command()
    @_described
    @_completed
    async def move(self, interaction: Interaction, name: Name) -> None:
        """Bring a league's messages and any matches without a thread here (directors)."""
        await options.require_director_here(interaction)
        league = await leagues.move(self.core, reference(interaction, name), place(interaction))
        with publicly(interaction):
            text = _("{league} goes on in this channel.", league=bold(league.name))
            await Reply.to(interaction).send(Post(text))

    @league.command()
    @_described
    @_completed
    async def close(self, interaction: Interaction, name: Name) -> None:
        """End a league for good. Past tables and titles stay (directors)."""
        official = await director(interaction)
        overview = await leagues.read(self.core, reference(interaction, name))
        for division in overview.divisions:
            official.require_impartial(division.still_playing())
        league = overview.league
        warning = _(
            "This closes {league}, and voids its unfinished matches.", league=bold(league.name)
        )
        question = options.are_you_sure(warning, _("Close it"), "league-close", league.id)
        await Reply.to(interaction).private(question)

    @button("league-close")
    async def confirm_close(self, interaction: Interaction, key: LeagueKey) -> None:
        league = await leagues.close(
            self.core, reference(interaction, key), await director(interaction)
        )
        reply = Reply.to(interaction)
        await reply.update(Post(_("Done.")))
        with publicly(interaction):
            await reply.send(Post(_("A director has closed {league}.", league=bold(league.name))))
