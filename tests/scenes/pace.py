"""An estimate, not a test: how long a game's lessons and whole games take at normal speed.

python -m tests.scenes.pace GAME [SEEDS]

It adds the cues' times, the bots' pauses, 6 s for each decision, and the lesson's words at 180 a
minute. `easy` plays the person's part, against `easy`.
"""

import statistics
import sys

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.script import LEARNER
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import seat_players
from engine.match.session import BOT_PAUSE, REACTION_PAUSE
from rules import GAMES
from rules.core.contract import OVER
from rules.hexalt.actions import Verb as HexaltVerb
from rules.planet_hexx.actions import Verb as HexxVerb
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.queries import collects_after
from rules.red_planet.launchpad import Recruiting
from scenes.games import PRESENTATIONS

DECISION, WORD, STORY = 6, 60 / 180, 15


def along_a_path(view, last, action):
    """One click places a marble, takes it along a path, and makes the push at the end."""
    if last.verb not in (HexaltVerb.PLACE, HexaltVerb.SAIL, HexaltVerb.WALK):
        return False
    boat = view.state.mover.boat
    origin = boat if action.verb is HexaltVerb.SAIL else action.origin
    return origin == (boat if last.verb is HexaltVerb.PLACE else last.cell)


def in_flight(view, last, action):
    """One click flies a whole route, and collects at the end of it if that risks nothing."""
    collects = action.verb is HexxVerb.COLLECT and collects_after(view, ())
    return (isinstance(view.step, Steer) or collects) and last.verb is HexxVerb.FLY


def boarding_every_ship(view, last, action):
    return isinstance(view.step, Recruiting) and view.step.begun


RUNS_ON = {"hexalt": along_a_path, "planet-hexx": in_flight, "red-planet": boarding_every_ship}
"""Whether an action is part of the same click as the last."""


def play(match, steps=()):
    """Returns the minutes, the person's unscripted decisions, whether they won, and the
    minutes spent watching all that is not the person's own."""
    game = match.game
    runs_on = RUNS_ON.get(game.key, lambda view, last, action: False)
    animation, watched, cues = PRESENTATIONS[game.key].animation, 0, []
    seconds, free, last = STORY + WORD * sum(len(s.text.split()) for s in steps), 0, None
    while (seat := match.actor) != OVER:
        view, scripted = match.view(seat), bool(steps) and match.on_script
        if scripted:
            action = match.awaited(len(match.history) + 1)[0]
        else:
            action = choose(game.strategy, "easy", view, match.bot_seed(), Budget(work=1))
        under_way = last is not None and runs_on(view, last, action)
        cues += cues_from(match, animation, len(cues))
        if seat != LEARNER:
            flows = next((c.runs_on for _, c in reversed(cues) if c), False)
            watched += REACTION_PAUSE if view.reacting else BOT_PAUSE * (not flows)
        elif len(view.actions()) > 1 and not under_way:
            seconds, free = seconds + DECISION, free + (not scripted)
        match.play(seat, action)
        last = action
    cues += cues_from(match, animation, len(cues))
    seconds += sum(c.motion + c.hold for seat, c in cues if seat == LEARNER)
    watched += sum(c.motion + c.hold for seat, c in cues if c and seat != LEARNER)
    return (seconds + watched) / 60, free, LEARNER in match.winners(), watched / 60


def cues_from(match, animation, first):
    """Each event's seat and cue. Both are None if the person does not see it."""
    transitions = (match.journal.transition(LEARNER, n) for n in range(first, len(match.journal)))
    return [(b.event.seat, animation(b.event, LEARNER)) if b else (None, None) for b in transitions]


def report(name, games):
    minutes, decisions, wins, watched = zip(*games, strict=True)

    def spread(values):
        return f"{statistics.median(values):.1f} ({min(values):.1f} to {max(values):.1f})"

    brief = sum(m <= 8 for m in minutes)
    print(f"{name}: {spread(minutes)} minutes, {brief} within 8, ", end="")
    print(f"{spread(watched)} spent watching, ", end="")
    print(f"{spread(decisions)} free decisions, {sum(wins)} of {len(wins)} won")


def main(key, seeds="90"):
    game, course, seeds = GAMES[key], PRESENTATIONS[key].course, range(int(seeds))
    tutorial, demo = course.tutorial, course.demo
    report("tutorial", [play(ScriptedMatch(game, tutorial), tutorial.steps)])
    report("demo", [play(ScriptedMatch(game, demo, seed=seed), demo.steps) for seed in seeds])
    for seats in (game.seats[0], game.seats[-1]):
        players, setup = seat_players(["easy"] * seats), set_up(game, seats, {})
        report(f"{seats} seats", [play(Match(game, setup, players, seed)) for seed in seeds[:10]])


if __name__ == "__main__":
    main(*sys.argv[1:])
