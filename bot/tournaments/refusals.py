"""Why a request about a tournament or a league is refused."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class VenueRefusal(Refusal):
    IN_A_THREAD = N_("Each match gets a thread, so use a text channel, not a thread.")
    NO_THREADS = N_("Each match gets a thread, and I can't open a thread here.")
    THREADS_FORBIDDEN = Nn_(
        "Each match gets a thread, and I lack the permission {permissions} to open a thread.",
        "Each match gets a thread, and I lack the permissions {permissions} to open a thread.",
    )
    CHANNEL_LOST = N_("I can't post in its channel. Bring it here with `{command}`.")


class PlanRefusal(Refusal):
    EMPTY_NAME = N_("The name is empty.")
    START_OUT_OF_RANGE = N_("The start must lie in the future, and within {furthest}.")
    ROUND_OUT_OF_RANGE = N_("A round must last from {shortest} to {longest}.")
    EVENING_OR_NOT = N_(
        "Did you mean one evening? Then add `pace:live`. "
        "For a tournament that takes some weeks, add `pace:daily`."
    )
    NO_SHOW_NOT_LIVE = N_("A limit for no-shows needs `pace:live`.")
    CONSOLATION_NOT_KNOCKOUT = N_("Only a knockout can have a consolation.")
    NO_FINAL = N_("Only a knockout or a double elimination has a final.")
    SHORTER_FINAL = N_("The final can't be shorter than the other matches.")
    WEEKLY_WITHOUT_START = N_("A weekly tournament needs a `start`, like `Tuesday 19:00`.")


class TournamentRefusal(Refusal):
    UNKNOWN = N_("There is no such tournament here. Pick one from the list.")
    LIMIT_TOO_HIGH = Nn_(
        "That format takes at most {count} player.", "That format takes at most {count} players."
    )
    NAME_TAKEN = N_("A tournament of that name is not over yet. Pick another name.")
    TOO_MANY = Nn_(
        "A server can have {count} tournament at once. Finish or cancel one first.",
        "A server can have {count} tournaments at once. Finish or cancel one first.",
    )
    OVER = N_("That tournament is over.")
    ALREADY_BEGUN = N_("That tournament has already begun.")
    TOO_FEW_PLAYERS = N_("A tournament needs 2 players, and this has {players}.")
    NO_DEADLINE_YET = N_("That tournament has not begun, so it has no deadline yet.")
    NOTHING_TO_EXPORT = N_("That tournament has not begun, so there is nothing to export.")
    ALREADY_ENTERED = N_("You have already entered that tournament.")
    ALREADY_IN = N_("<@{user_id}> has already entered that tournament.")
    ENTRIES_CLOSED = N_("That tournament has begun, and has no bye left for a latecomer to take.")
    SEED_TAKEN = N_("<@{user_id}> has that seed. Give them another first.")
    FULL = Nn_(
        "That tournament is full: it takes {count} player.",
        "That tournament is full: it takes {count} players.",
    )
    NOT_IN = N_("<@{user_id}> is not in the tournament, or is already out of it.")


class CupRefusal(Refusal):
    OFF = N_("In this server only directors open tournaments.")
    ONE_AT_A_TIME = N_("Your last cup is not over yet.")
    TOO_MANY = Nn_(
        "A server can have {count} cup at once. Join it, or wait until it is over.",
        "A server can have {count} cups at once. Join one, or wait until one is over.",
    )
    TOO_OFTEN = Nn_(
        "You can open {count} cup a day. Try again {again}.",
        "You can open {count} cups a day. Try again {again}.",
    )


class LeagueRefusal(Refusal):
    UNKNOWN = N_("There is no such league here. Pick one from the list.")
    NAME_TAKEN = N_("There is already a league of that name.")
    TOO_MANY = Nn_(
        "A server can have {count} league. Close one first.",
        "A server can have {count} leagues. Close one first.",
    )
    TOO_MANY_MOVERS = N_("At most half of a division can go up or down.")
    SEASON_IN_PLAY = N_("Season {season} is still being played.")
    TOO_FEW_PLAYERS = N_("A season needs 2 players, and the league has {players}.")
    ALREADY_IN = N_("<@{user_id}> is already in the league.")
    NOT_IN = N_("<@{user_id}> is not in the league.")
    NO_BOTS = N_("Bots can't play in a league or a tournament. Pick a person.")
    FULL = Nn_(
        "That league is full: it takes {count} player.",
        "That league is full: it takes {count} players.",
    )
    DIVISION_FULL = Nn_(
        "A division takes at most {count} player.", "A division takes at most {count} players."
    )
    NO_SUCH_DIVISION = Nn_(
        "This season has {count} division.", "This season has {count} divisions."
    )
    NEWCOMER_HAS_PLAYED = N_("The newcomer has already played in that division this season.")


class TooManyRefusal(Refusal):
    """Of what a member may do only so often."""

    TOURNAMENT_ENTRIES = Nn_(
        "You can join {count} tournament a minute. Try again {again}.",
        "You can join {count} tournaments a minute. Try again {again}.",
    )
    TOURNAMENT_EXPORTS = Nn_(
        "You can export {count} tournament a minute. Try again {again}.",
        "You can export {count} tournaments a minute. Try again {again}.",
    )
    LEAGUE_ENTRIES = Nn_(
        "You can join {count} league a minute. Try again {again}.",
        "You can join {count} leagues a minute. Try again {again}.",
    )
