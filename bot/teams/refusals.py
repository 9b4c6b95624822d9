"""Why something cannot be done in a team match."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class TeamRefusal(Refusal):
    SERVERS_ONLY = N_("A team match needs a server, where others can join.")
    NO_OPPONENT = N_("Anyone here can join a team match, so leave out `opponent`.")
    NO_MONEY = N_("A team can't play a money session. Pick another `variant`.")
    TOO_MANY = Nn_(
        "You have asked for {count} team match that is not over, which is the limit.",
        "You have asked for {count} team matches that are not over, which is the limit.",
    )
    NOT_TEAMS = N_("That is not a team match.")
    ELSEWHERE = N_("That match is played in another channel.")
    FULL = Nn_(
        "That team is full: it takes {count} member.",
        "That team is full: it takes {count} members.",
    )
    ALREADY_IN = N_("You have already joined.")
    JOIN_FIRST = N_("Tap Join in this match's channel first.")
    NOT_IN = N_("You are not on a team in this match.")
    EMPTY_TEAM = N_("Each team needs a member before the start.")
    OTHER_TEAM = N_("It is not your team's turn.")
    TURN_CLOSED = N_("That turn has been played, so your vote came too late.")
    NOT_FOUNDER = N_("Only whoever asked for this match can end it for everyone.")
