"""Every mistake of the recorded matches, with what the coach says of it checked on the board.

Run as `python -m scripts.bench_explanations FILE`. The mistakes are kept in that file, a match to
a line, so a later run analyses only the matches that it lacks.
"""

import json
import sys
from pathlib import Path

from bot.analysis.judge import judge_decision, moments_of
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.analysis.sage import Sage
from bot.core.database.documents import from_json, to_json
from bot.engine.record import games_of
from bot.engine.rules import Rules
from bot.formats import xgid
from bot.study.posts.report import explanation
from scripts.claims import holds
from scripts.targets import Targets
from tests.data import recorded_events, recorded_matches

targets = Targets()
TRUE = targets.add("lines that are true, and do not argue for the worse action")


def analyse_the_rest(file: Path) -> None:
    file.touch()
    done = {json.loads(line)["name"] for line in file.read_text("utf-8").splitlines()}
    sage = Sage()
    for match in recorded_matches():
        if match["name"] in done:
            continue
        moments = moments_of(games_of(Rules(match["length"]), recorded_events(match)))
        judged = [(moment, judge_decision(sage, *moment, Depth.QUICK)) for moment in moments]
        mistakes = [to_json(mistake) for mistake in Report.of(Depth.QUICK, judged).mistakes]
        with file.open("a", encoding="utf-8") as kept:
            print(json.dumps({"name": match["name"], "mistakes": mistakes}), file=kept)


def main(file: Path) -> None:
    analyse_the_rest(file)
    matches = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    mistakes = [from_json(Mistake, each) for match in matches for each in match["mistakes"]]
    said = [(mistake, explanation(mistake).splitlines()) for mistake in mistakes]
    outcomes = []
    for mistake, lines in said:
        for line in lines:
            outcomes.append(holds(line, mistake))
            if not outcomes[-1]:
                print(xgid(mistake.state), line)
    plays = [lines for mistake, lines in said if mistake.plays]
    reasoned = sum(any(line.startswith("•") for line in lines) for lines in plays)
    print(f"{len(matches)} matches, {len(mistakes)} mistakes, {len(plays)} of them with checkers")
    print(f"{reasoned} of those get a reason ({reasoned / len(plays):.0%})")
    print(f"{plays.count([])} get neither a reason nor a figure besides their loss")
    TRUE.check_all(outcomes)
    targets.exit()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
