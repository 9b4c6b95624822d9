"""Running a tournament, and playing in one."""

import asyncio
from typing import Literal

from discord import Member, User, app_commands

from bot.chat import permissions, words
from bot.chat.buttons import button
from bot.chat.client import BackgammonBot, Cog, asker, person, place, server
from bot.chat.posts import Post
from bot.chat.readers import in_place, publicly
from bot.chat.reply import Reply
from bot.core import times
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.language import N_, _, ngettext, pgettext, say
from bot.members import access, servers
from bot.members.model import Pace
from bot.play.posts.choices import MATCH_VARIANTS
from bot.time_limits import in_thread
from bot.tournaments import directing, entering, finding, plans
from bot.tournaments.model import Stage, Tournament
from bot.tournaments.posts import options, tables
from bot.tournaments.posts.exports import results_post
from bot.tournaments.posts.news import linked
from bot.tournaments.posts.options import (
    Interaction,
    Length,
    Name,
    NewName,
    Time,
    director,
    director_of,
    reference,
)
from bot.tournaments.posts.posting import announce
from bot.tournaments.refusals import PlanRefusal, TooManyRefusal
from bot.tournaments.rules.draws import Format
from bot.tournaments.store.tables import TournamentKey
from bot.tournaments.words import name_of

_described = app_commands.describe(name="Which tournament")
_completed = app_commands.autocomplete(name=options.event_completer(finding.names))

_JOINS = Rate(10, MINUTE, TooManyRefusal.TOURNAMENT_ENTRIES)
_EXPORTS = Rate(3, MINUTE, TooManyRefusal.TOURNAMENT_EXPORTS)


def _named(tournament: Tournament) -> str:
    return words.bold(name_of(tournament))


class Tournaments(Cog):
    tournament = permissions.servers_only(
        app_commands.Group(name="tournament", description="Run or play a tournament.")
    )

    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        self._exporting = asyncio.Lock()

    @tournament.command()
    @app_commands.choices(pace=options.TIMED_PACES, variant=MATCH_VARIANTS)
    async def create(
        self,
        interaction: Interaction,
        name: NewName,
        format: Literal["knockout", "round-robin", "swiss", "double-elimination"],
        length: Length,
        pace: str | None = None,
        start: Time | None = None,
        limit: app_commands.Range[int, 2, 128] | None = None,
        deadline: Time | None = None,
        rated: bool = True,
        ahead: bool = True,
        no_show: app_commands.Range[int, 2, 120] | None = None,
        consolation: bool = False,
        final: Length | None = None,
        clock: Time | None = None,
        weekly: bool = False,
        variant: str | None = None,
    ) -> None:
        """Open a tournament for entries in this channel (directors).

        Args:
            name: What it is called
            format: Who plays whom
            length: Points to win a match
            pace: How much time each player has (usually daily)
            start: When it starts by itself, like 19:00, Tuesday 19:00 or 2h
            limit: The most players
            deadline: The time for each round, like 90m or 14d (usually twice the likely time)
            rated: False leaves the ratings alone
            ahead: False turns off playing ahead
            no_show: Minutes to tap Ready for a live match before losing it (usually 10)
            consolation: True gives the losers of a knockout's first round one of their own
            final: Points to win a longer final
            clock: The time for each turn and the bank, like 20s+5m (usually the pace's)
            weekly: True opens it again for the same time each week
            variant: Which game to play (usually backgammon)
        """
        await options.require_director_here(interaction)
        plan = plans.TournamentPlan(
            name,
            Format(format),
            length,
            pace=Pace(pace) if pace else None,
            rated=rated,
            ahead=ahead,
            limit=limit,
            start=await options.start_of(interaction, start),
            no_show=no_show and no_show * MINUTE,
            consolation=consolation,
            final_length=final,
            clock=times.read_clock(clock) if clock else None,
            weekly=weekly,
            variant=Variant(variant) if variant else None,
            round_seconds=times.read_span(deadline) if deadline else None,
        )
        if start and times.names_only_an_hour(start) and not pace:
            await self._require_meant_to_be_slow(interaction)
        await announce(interaction, await directing.create(self.core, place(interaction), plan))

    async def _require_meant_to_be_slow(self, interaction: Interaction) -> None:
        usual = (await servers.settings(self.core, server(interaction))).pace
        if usual is not Pace.LIVE:
            raise RefusedError(PlanRefusal.EVENING_OR_NOT)

    @tournament.command()
    @_described
    @_completed
    async def join(self, interaction: Interaction, name: Name) -> None:
        """Enter a tournament."""
        await self._join(interaction, name)

    @button("tournament-join", "tournament-check-in")
    async def join_by_button(self, interaction: Interaction, key: TournamentKey) -> None:
        await self._join(interaction, key)

    async def _read(self, interaction: Interaction, key: str | int) -> Tournament:
        return await finding.read_for(self.core, asker(interaction), reference(interaction, key))

    async def _join(self, interaction: Interaction, key: str | int) -> None:
        self.core.limits.spend(_JOINS, interaction.user.id)
        asked = reference(interaction, (await self._read(interaction, key)).id)
        joined = await entering.join(self.core, asked, person(interaction.user))
        if joined.stage is not Stage.OPEN:
            said = N_("You take a bye's place in {tournament}. I'll call you to your match now.")
        elif joined.checking_in:
            said = N_("You are checked in for {tournament}. I'll call you when you have a match.")
        elif joined.is_evening and joined.timetable.remind_at:
            said = N_("You are in {tournament}. I'll call you to check in before it starts.")
        else:
            said = N_("You are in {tournament}. I'll call you when you have a match.")
        text = say(said, tournament=_named(joined))
        await Reply.to(interaction).private(linked(joined, text))

    @tournament.command()
    @_described
    @_completed
    async def leave(self, interaction: Interaction, name: Name) -> None:
        """Take your entry back, or withdraw."""
        await self._leave(interaction, name)

    @button("tournament-leave")
    async def leave_by_button(self, interaction: Interaction, key: TournamentKey) -> None:
        await self._leave(interaction, key)

    async def _leave(self, interaction: Interaction, key: str | int) -> None:
        begun = await self._read(interaction, key)
        asked, reply = reference(interaction, begun.id), Reply.to(interaction)
        if left := await entering.leave(self.core, asked, interaction.user.id, begun_too=False):
            await reply.private(_("You have left {tournament}.", tournament=_named(left)))
            return
        warning = _(
            "{tournament} has begun, so leaving resigns your unfinished matches "
            "and gives up your place in the standings.",
            tournament=_named(begun),
        )
        await reply.private(
            options.are_you_sure(
                warning, pgettext("oneself", "Withdraw"), "tournament-quit", begun.id
            )
        )

    @button("tournament-quit")
    async def withdraw(self, interaction: Interaction, key: TournamentKey) -> None:
        asked = reference(interaction, key)
        await entering.leave(self.core, asked, interaction.user.id, begun_too=True)
        await Reply.to(interaction).update(Post(_("You have withdrawn.")))

    @tournament.command()
    @_described
    @_completed
    async def start(self, interaction: Interaction, name: Name) -> None:
        """Close the entries and begin the first round (directors)."""
        await self._start(interaction, name)

    @button("cup-start")
    async def start_by_button(self, interaction: Interaction, key: TournamentKey) -> None:
        await self._start(interaction, key)

    async def _start(self, interaction: Interaction, key: str | int) -> None:
        await director_of(interaction, key)
        asked = reference(interaction, key)
        options.require_channel(interaction, await finding.read(self.core, asked))
        begun = await directing.start(self.core, asked)
        with publicly(interaction):
            text = ngettext(
                "{tournament} has begun, with {count} player.",
                "{tournament} has begun, with {count} players.",
                len(begun.entries),
                tournament=_named(begun),
            )
            await Reply.to(interaction).send(Post(linked(begun, text)))

    @tournament.command()
    @_described
    @_completed
    @app_commands.describe(player="Whom to enter")
    async def add(self, interaction: Interaction, name: Name, player: Member) -> None:
        """Enter a player, or check one in. After the start they take a bye's place (directors)."""
        await director(interaction)
        asked, entrant = reference(interaction, name), options.human(player)
        await access.require_entrant(
            self.core, (await finding.read(self.core, asked)).place, player.id
        )
        joined = await entering.join(self.core, asked, entrant, added=True)
        with publicly(interaction):
            text = _(
                "{player}: a director has entered you in {tournament}. "
                "If you'd rather not play, use `/tournament leave`.",
                player=words.mention(player.id),
                tournament=_named(joined),
            )
            await Reply.to(interaction).send(Post(linked(joined, text), pings=[player.id]))

    @tournament.command()
    @_described
    @_completed
    @app_commands.describe(player="Whom to seed", seed="1 is the best; by rating if left out")
    async def seed(
        self,
        interaction: Interaction,
        name: Name,
        player: User,
        seed: app_commands.Range[int, 1, 128] | None = None,
    ) -> None:
        """Set a player's seed, before the start (directors)."""
        await director_of(interaction, name)
        seeded = await entering.set_seed(self.core, reference(interaction, name), player.id, seed)
        with publicly(interaction):
            named = {"player": words.mention(player.id), "tournament": _named(seeded)}
            if seed:
                text = _(
                    "A director has given {player} seed {seed} in {tournament}.", seed=seed, **named
                )
            else:
                text = _("{player} is seeded by rating in {tournament}.", **named)
            await Reply.to(interaction).send(Post(text))

    async def _page(self, interaction: Interaction, key: str | int, page: int | None) -> Post:
        found = await self._read(interaction, key)
        page = page or tables.usual_page(found, interaction.user.id)
        may_attach = Reply.to(interaction).may_attach
        return await in_thread(tables.page_post, found, page, may_attach)

    @tournament.command()
    @_described
    @_completed
    async def standings(self, interaction: Interaction, name: Name) -> None:
        """See a tournament's table or bracket."""
        # A division's name was offered in the player's language.
        found = await self._read(interaction, name)
        if not options.may_post_here(interaction, found):
            await self.own_page(interaction, found.id)
            return
        with publicly(interaction):
            await Reply.to(interaction).send(await self._page(interaction, found.id, None))

    @button("tournament-table")
    async def own_page(self, interaction: Interaction, key: TournamentKey) -> None:
        await Reply.to(interaction).private(await self._page(interaction, key, None))

    @button("tournament-page")
    async def turn_page(self, interaction: Interaction, key: TournamentKey, page: int) -> None:
        with in_place(interaction):
            await Reply.to(interaction).update(await self._page(interaction, key, page))

    @tournament.command()
    @_described
    @_completed
    async def export(self, interaction: Interaction, name: Name) -> None:
        """Get the results as CSV, and the finished matches as .mat files."""
        permissions.require(interaction, "attach_files")
        self.core.limits.spend(_EXPORTS, interaction.user.id)
        asked = reference(interaction, (await self._read(interaction, name)).id)
        # One at a time, as all its matches are held in memory.
        async with self._exporting:
            gathered = await finding.gather(self.core, asked)
            post = await in_thread(results_post, *gathered)
        await Reply.to(interaction).private(post)

    @tournament.command()
    @_described
    @_completed
    @app_commands.describe(player="Whom to take out")
    async def remove(self, interaction: Interaction, name: Name, player: User) -> None:
        """Take a player out. Their unfinished matches go to their opponents (directors)."""
        official, asked = await director_of(interaction, name), reference(interaction, name)
        left = await entering.leave(self.core, asked, player.id, begun_too=True, by=official)
        assert left
        with publicly(interaction):
            text = _(
                "A director has taken {player} out of {tournament}.",
                player=words.mention(player.id),
                tournament=_named(left),
            )
            await Reply.to(interaction).send(Post(text, pings=[player.id]))

    @tournament.command()
    @_described
    @_completed
    @app_commands.describe(by="How much longer, like 30m or 7d")
    async def extend(self, interaction: Interaction, name: Name, by: Time) -> None:
        """Put off the deadline of the matches in play (directors)."""
        official, asked = await director_of(interaction, name), reference(interaction, name)
        longer = await directing.extend(self.core, asked, official, times.read_span(by))
        deadline = words.moment(longer.timetable.deadline)
        with publicly(interaction):
            text = _(
                "{tournament}: the deadline is now {deadline}.",
                tournament=_named(longer),
                deadline=deadline,
            )
            await Reply.to(interaction).send(Post(text))

    @tournament.command()
    @_described
    @_completed
    async def move(self, interaction: Interaction, name: Name) -> None:
        """Bring a tournament's message and any matches without a thread here (directors)."""
        await director_of(interaction, name)
        permissions.require_to_play(interaction)
        moved = await directing.move(self.core, reference(interaction, name), place(interaction))
        with publicly(interaction):
            text = _("{tournament} goes on in this channel.", tournament=_named(moved))
            await Reply.to(interaction).send(Post(text))

    @tournament.command()
    @_described
    @_completed
    async def cancel(self, interaction: Interaction, name: Name) -> None:
        """End a tournament with no winner (directors)."""
        official = await director_of(interaction, name)
        found = await finding.read(self.core, reference(interaction, name))
        finding.require_unfinished(found)
        directing.require_may_cancel(found, official)
        warning = _(
            "This cancels {tournament}, and voids its unfinished matches.", tournament=_named(found)
        )
        if found.timetable.repeats:
            warning = " ".join([warning, _("It will no longer be repeated each week.")])
        question = options.are_you_sure(warning, _("Cancel it"), "tournament-cancel", found.id)
        await Reply.to(interaction).private(question)

    @button("tournament-cancel")
    async def confirm_cancel(self, interaction: Interaction, key: TournamentKey) -> None:
        ended = await directing.cancel(
            self.core, reference(interaction, key), await director_of(interaction, key)
        )
        reply = Reply.to(interaction)
        await reply.update(Post(_("Done.")))
        with publicly(interaction):
            text = _("A director has cancelled {tournament}.", tournament=_named(ended))
            await reply.send(Post(text))
