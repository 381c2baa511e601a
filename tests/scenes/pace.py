"""An estimate, not a test: how long a game's lessons and whole games take at normal speed.

python -m tests.scenes.pace GAME [SEEDS]

It adds the cues' times, the bots' pauses, 6 s for each decision, and the lesson's words at 180 a
minute. `easy` plays the person's part, against `easy`. Where one click plays several actions, the
game's module in this folder says so with `runs_on`.
"""

import statistics
import sys
from importlib import import_module

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.script import LEARNER, ScriptedMatch
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import OVER
from scenes.games import LOOKS
from scenes.table.host import BOT_PAUSE, REACTION_PAUSE

DECISION, WORD, STORY = 6, 60 / 180, 15


def play(match, steps=()):
    """Returns the minutes, the person's unscripted decisions, and whether they won."""
    game = match.game
    habits = import_module(f"tests.scenes.{game.key.replace('-', '_')}")
    runs_on = getattr(habits, "runs_on", lambda view, last, action: False)
    seconds, free, last = STORY + WORD * sum(len(s.text.split()) for s in steps), 0, None
    while (seat := match.actor) != OVER:
        view, scripted = match.view(seat), bool(steps) and match.on_script
        if scripted:
            action = match.awaited(len(match.history) + 1)[0]
        else:
            action = choose(game.strategy, "easy", view, match.bot_seed(), Budget(work=1))
        under_way = last is not None and runs_on(view, last, action)
        if seat != LEARNER:
            seconds += REACTION_PAUSE if view.reacting else BOT_PAUSE * (not under_way)
        elif len(view.actions()) > 1 and not under_way:
            seconds, free = seconds + DECISION, free + (not scripted)
        match.play(seat, action)
        last = action
    cue = LOOKS[game.key].table(None).cue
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


def main(key, seeds="90"):
    game, course, seeds = GAMES[key], LOOKS[key].course, range(int(seeds))
    tutorial, demo = course.tutorial, course.demo
    report("tutorial", [play(ScriptedMatch(game, tutorial), tutorial.steps)])
    report("demo", [play(ScriptedMatch(game, demo, seed=seed), demo.steps) for seed in seeds])
    for seats in (game.seats[0], game.seats[-1]):
        players, setup = seat_players(["easy"] * seats), set_up(game, seats, {})
        report(f"{seats} seats", [play(Match(game, setup, players, seed)) for seed in seeds[:10]])


if __name__ == "__main__":
    main(*sys.argv[1:])
