"""What a column's heading suggests that it means."""

import re
from collections.abc import Sequence

from bot.formats.sheets.mapping import Meaning as M
from bot.language import folded

_ACCOUNT = "discordid userid discorduserid discord discordusername discordname username mention"
_HEADINGS = {
    M.PLAYER: "player playername players member user name fullname spieler jugador nombre oyuncu "
    "isim adsoyad ονομα ονοματεπωνυμο παικτησ 名前 氏名 プレイヤー",
    M.FIRST_NAME: "firstname first givenname forename vorname ad adi 名",
    M.LAST_NAME: "lastname last surname familyname nachname apellido apellidos soyad "
    "soyadi επωνυμο 姓",
    M.ACCOUNT: f"{_ACCOUNT} playerid id",
    M.EXPERIENCE: "experience exp xp experiencepoints",
    M.DIVISION: "division div leaguedivision",
    M.DATE: "date matchdate dateofmatch dateplayed played playedon playedat datetime timestamp "
    "when day datum fecha tarih ημερομηνια 日付",
    M.WINNER: "winner winnername wonby sieger gewinner ganador kazanan νικητησ 勝者",
    M.LOSER: "loser losername looser lostby verlierer perdedor kaybeden ηττημενοσ 敗者",
    M.WINNER_ACCOUNT: "winnerdiscordid winnerdiscord winnerid winnerusername",
    M.LOSER_ACCOUNT: "loserdiscordid loserdiscord loserid loserusername",
    M.LENGTH: "length matchlength len ml matchto playedto matchpoints points pts lange matchlange",
    M.SCORE: "score result finalscore ergebnis resultado skor σκορ スコア",
    M.SIDE_1: "player1 playera p1 home white spieler1 jugador1 oyuncu1",
    M.SIDE_2: "player2 playerb p2 away black spieler2 jugador2 oyuncu2",
    M.SCORE_1: "score1 scorea points1 pointsa player1score p1score homescore winnerscore",
    M.SCORE_2: "score2 scoreb points2 pointsb player2score p2score awayscore loserscore",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_RATING = re.compile("rating|(?<![a-z])(elo|fibs)|wertung|reyting|βαθμολογια|レーティング")
_NOT_THE_PRESENT = re.compile(
    r"\b(old|prev\w*|start\w*|initial|peak|best|high\w*|max\w*|low\w*|min|change|diff\w*|gain|delta"
    r"|before|alt|rank|opp\w*|id|no|nr|number|year|born)\b|[+±#]"
)


def bare(heading: str) -> str:
    """Reduce a heading to its letters and digits, without any remark in brackets."""
    return "".join(filter(str.isalnum, re.sub(r"[(\[].*", "", folded(heading[:60]))))


def rules_out_a_rating(heading: str) -> bool:
    return bool(_NOT_THE_PRESENT.search(folded(heading[:60]).replace("_", " ")))


def meaning_of(heading: str) -> M:
    if meaning := _MEANINGS.get(bare(heading)):
        return meaning
    rating = _RATING.search(folded(heading[:60])) and not rules_out_a_rating(heading)
    return M.RATING if rating else M.NOTHING


def likeness(cells: Sequence[str]) -> int:
    """Count the things that a row names, as a header would."""
    return len({*map(meaning_of, cells)} - {M.NOTHING})
