"""Why something cannot be done to a match or a challenge."""

from bot.errors import MovedOnError, Refusal, RefusedError
from bot.language import N_, Nn_
from bot.play.model.views import MatchView


class MatchRefusal(Refusal):
    NONE_HERE = N_(
        "There is no match in this channel. "
        "Find yours with `/games`, or start one with `/challenge`."
    )
    GONE = N_("That match is no longer stored.")
    UNKNOWN = N_("There is no match {match} here. Pick one from the list.")
    NOT_A_PLAYER = N_(
        "You're not playing in this match. Watch with `/board`, or `/challenge` someone."
    )
    VOTE = N_("This is a team match. Tap **Join** under its board, and then **Vote**.")
    OVER = N_("That match is over.")
    MOVED_ON = N_("The match has moved on since then.")
    OFFER_LAPSED = N_("That offer to resign has lapsed.")
    NOT_BEGUN = N_("This match has not begun yet.")
    AWAITS_HASH = N_(
        "This match gets new dice, and their hash must be posted first. "
        "Try again in a moment, or use `/board` in its channel."
    )
    NOT_YOUR_TURN = N_("It's not your turn.")
    DIE_LEFT = N_("You still have a die to play.")
    ALREADY_READY = N_("You are ready. The match begins when your opponent is.")
    ALREADY_BEGUN = N_("This match has already begun.")
    OPPONENTS_CLAIM = N_("That button is your opponent's. You can still move until they claim.")
    STILL_HAS_TIME = N_("Your opponent still has time.")
    NO_FINISHED_MATCH = N_("No match has been finished here yet.")
    NO_FINISHED_GAME = N_("No game has been finished here yet.")
    STILL_IN_PLAY = N_("That match is still being played. Ask again when it is over.")
    NONE_TO_EXPORT = N_("I found no finished game of yours to export.")
    NO_FILE = N_("That match began from a set position, which a match file can't hold.")
    HAS_NO_FINISHED_GAME = N_("That match has no finished game.")
    FEWER_GAMES = Nn_(
        "That match has {count} finished game.", "That match has {count} finished games."
    )
    TOO_MANY_REPLAYS = Nn_(
        "You can share {count} replay a minute. Try again {again}.",
        "You can share {count} replays a minute. Try again {again}.",
    )
    TOO_MANY_MATCH_EXPORTS = Nn_(
        "You can export all your matches {count} time an hour. Try again {again}.",
        "You can export all your matches {count} times an hour. Try again {again}.",
    )


class AheadRefusal(Refusal):
    OFF = N_("This match is played without playing ahead.")
    DOUBLED = N_("You can play ahead again once your double has been answered.")
    OFFER_OPEN = N_("An offer to resign is open. You can play ahead once it is answered or lapses.")
    NO_OFFER = N_(
        "You have played ahead, so you may know rolls that your opponent does not. You can offer "
        "to resign on your next real turn."
    )


class ChannelRefusal(Refusal):
    PLAYS_ELSEWHERE = N_("This server plays backgammon in {channels}.")
    BUSY_NO_THREADS = N_(
        "This channel already has a match, and I can't open a thread here. "
        "Try elsewhere, or when that match is over."
    )
    BUSY_THREADS_FORBIDDEN = Nn_(
        "This channel already has a match, and I lack the permission {permissions} to open a "
        "thread. Try elsewhere, or when that match is over.",
        "This channel already has a match, and I lack the permissions {permissions} to open a "
        "thread. Try elsewhere, or when that match is over.",
    )
    NO_THREADS = N_("You asked for a thread, but I can't open a thread here.")
    THREADS_FORBIDDEN = Nn_(
        "You asked for a thread, but I lack the permission {permissions} to open one.",
        "You asked for a thread, but I lack the permissions {permissions} to open one.",
    )
    NOT_IN_THREAD = N_(
        "I am not a member of this private thread, so I could not post the boards. "
        "Add me by mentioning {bot} in a message here, and try again."
    )
    NONE_LOST = N_("I know of no match of yours here that has lost its channel.")
    NOT_LOST = N_("That match needs no new channel.")
    PRIVATE_THREAD = N_("A match can't be taken to a private thread. Pick another channel.")


class ChallengeRefusal(Refusal):
    SERVERS_ONLY = N_("Challenge your friend in a server that you share, or play me with `level`.")
    ONESELF = N_("You can't challenge yourself. Pick a friend as the opponent.")
    OTHER_BOT = N_("Other bots can't play. Pick a person as the opponent, or me.")
    LEVEL_FOR_PERSON = N_("`level` is for playing me. Leave it out to challenge a person.")
    BLOCKED = N_("That player takes no challenges from you.")
    BLOCKED_FROM_ACCEPTING = N_("That player takes no matches with you.")
    TOO_MANY_TO_ONE = Nn_(
        "You have made {count} challenge to that player in 24 hours that was not accepted, which "
        "is the limit. Wait for an answer, or try again tomorrow.",
        "You have made {count} challenges to that player in 24 hours that were not accepted, which "
        "is the limit. Wait for an answer, or try again tomorrow.",
    )
    TOO_MANY_OPEN = Nn_(
        "You have made {count} open challenge in 24 hours that was not accepted, which is the "
        "limit. Wait for an answer, or try again tomorrow.",
        "You have made {count} open challenges in 24 hours that were not accepted, which is the "
        "limit. Wait for an answer, or try again tomorrow.",
    )
    TOO_MANY = Nn_(
        "You have made {count} challenge in 24 hours that was not accepted, which is the limit. "
        "Wait for an answer, or try again tomorrow.",
        "You have made {count} challenges in 24 hours that were not accepted, which is the limit. "
        "Wait for an answer, or try again tomorrow.",
    )
    TOO_MANY_WITH_COMPUTER = Nn_(
        "You have {count} open match against me, which is the limit. `/games` lists it.",
        "You have {count} open matches against me, which is the limit. `/games` lists them.",
    )
    NOT_OPEN = N_("That challenge is no longer open. Make a new one with `/challenge`.")
    ACCEPTED = N_("That challenge has already been accepted.")
    DECLINED = N_("That challenge has already been declined.")
    WITHDRAWN = N_("That challenge has already been withdrawn.")
    OWN = N_("This is your own challenge. You can wait for an answer, or withdraw it.")
    FOR_ANOTHER = N_("This challenge is for someone else. Make your own with `/challenge`.")
    NOT_OWN = N_("Only the challenger can withdraw a challenge.")
    ALREADY_SEEKING = N_("You already seek such a match. You can withdraw that in {channel}.")
    CHALLENGER_GONE = N_(
        "The challenger has left, or can no longer see this channel. Try `/challenge`."
    )
    REMATCH_OF_OTHERS = N_("Only its players can ask for a rematch. Try `/challenge`.")
    REMATCH_ASKED = N_("You have already asked for a rematch. It begins when they accept.")
    REMATCH_BEGUN = N_("You are already playing again, in match {match}.")


class StaleError(MovedOnError):
    """An action from a board that has since moved on. It carries the present one."""

    def __init__(self, view: MatchView, kind: MatchRefusal | None = None) -> None:
        super().__init__(kind or (MatchRefusal.OVER if view.match.over else MatchRefusal.MOVED_ON))
        self.view, self.link = view, view.board_link


class GoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__(MatchRefusal.GONE)
