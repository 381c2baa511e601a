"""An estimate, not a test: how long the lessons and a whole game take at normal speed.

python -m tests.planet_hexx.pace [SEEDS]

It adds the cues' times, the bots' pauses, 6 s for each decision (a flight is one), and the lesson's
words at 180 a minute. `easy` plays the person's part, against `easy`.
"""

import statistics
import sys

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.script import LEARNER, ScriptedMatch
from engine.match.seats import seat_players
from rules.core.contract import OVER
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.flight import Steer
from scenes.planet_hexx.cues import cue
from scenes.planet_hexx.lessons.course import COURSE
from scenes.table.host import BOT_PAUSE, REACTION_PAUSE
from tests.planet_hexx.kit import HEXX

DECISION, WORD, STORY = 6, 60 / 180, 15


def play(match, steps=()):
    """Returns the minutes, the person's unscripted decisions, and whether they won."""
    seconds, free, last = STORY + WORD * sum(len(s.text.split()) for s in steps), 0, None
    while (seat := match.actor) != OVER:
        view, scripted = match.view(seat), bool(steps) and match.on_script
        if scripted:
            action = match.awaited(len(match.history) + 1)[0]
        else:
            action = choose(HEXX.strategy, "easy", view, match.bot_seed(), Budget(work=1))
        under_way = isinstance(view.step, Steer) and last is Verb.FLY
        if seat != LEARNER:
            seconds += REACTION_PAUSE if view.reacting else BOT_PAUSE * (not under_way)
        elif len(view.actions()) > 1 and not under_way:
            seconds, free = seconds + DECISION, free + (not scripted)
        match.play(seat, action)
        last = action.verb
    beats = filter(None, (match.journal.beat(LEARNER, n) for n in range(len(match.journal))))
    seconds += sum(sum(cue(beat.event, LEARNER)[:2]) for beat in beats)
    return seconds / 60, free, LEARNER in match.winners()


def report(name, games):
    minutes, decisions, wins = zip(*games, strict=True)

    def spread(values):
        return f"{statistics.median(values):.1f} ({min(values):.1f} to {max(values):.1f})"

    brief = sum(m <= 8 for m in minutes)
    print(f"{name}: {spread(minutes)} minutes, {brief} within 8, ", end="")
    print(f"{spread(decisions)} free decisions, {sum(wins)} of {len(wins)} won")


def main(seeds="90"):
    seeds, tutorial, demo = range(int(seeds)), COURSE.tutorial, COURSE.demo
    report("tutorial", [play(ScriptedMatch(HEXX, tutorial), tutorial.steps)])
    report("demo", [play(ScriptedMatch(HEXX, demo, seed=seed), demo.steps) for seed in seeds])
    for seats in (2, 4):
        players, setup = seat_players(["easy"] * seats), set_up(HEXX, seats, {})
        report(f"{seats} seats", [play(Match(HEXX, setup, players, seed)) for seed in seeds[:10]])


if __name__ == "__main__":
    main(*sys.argv[1:])
