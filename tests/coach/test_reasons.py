"""What hints say, checked against the lines that they describe, whichever moves they pick.

`python -m tests.coach.test_reasons [GAME]` prints the same sample on the full budget, to be read.
"""

import dataclasses
import sys
from functools import cache
from random import Random
from statistics import fmean

import pytest

from engine.ai.analysis import MoveAnalysis, playout_policy
from engine.ai.evaluators import evaluator_for
from engine.ai.hint import Hint, Margin, hint
from engine.ai.levels import Budget
from engine.ai.lines import play_line
from engine.ai.reasons import Reason, explain
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.consequences import Consequence, Link, Loses, Scores, Wins
from rules.core.contract import CHANCE
from rules.core.events import Voice
from rules.helios.levels import Track
from rules.red_planet.actions import Action, Verb
from rules.red_planet.consequences import InZone, Leads
from rules.red_planet.events import Boarded
from scenes.common.reasons import hint_text, reason_sentences
from scenes.games import PRESENTATIONS
from tests.coach.claims import happens
from tests.red_planet import kit as red_planet

HINTS, CONCRETE = 25, 20
BOXED = "red-planet, boxed for two"
QUICK = Budget(work=8)
NAMES = "Ada", "Vega", "Rigel"
EVERY_GAME = pytest.mark.parametrize("name", [*GAMES, BOXED])


@cache
def finished(name):
    key, seats, options = (
        ("red-planet", 2, {"edition": "boxed"}) if name == BOXED else (name, 3, {})
    )
    game = GAMES[key]
    match = Match(game, set_up(game, seats, options), seat_players(["normal"] * seats), seed=2)
    return play_to_end(match, Budget(work=1))


@cache
def sampled(name, budget=QUICK):
    """Hints at evenly spaced choices of a whole game, each after the true state there."""
    match = finished(name)
    states = [e.before for e in match.history if e.actor != CHANCE and len(e.before.actions()) > 1]
    chosen = (states[n * (len(states) - 1) // (HINTS - 1)] for n in range(HINTS))
    return [(state, hint(match.game.key, state.view(state.actor), budget)) for state in chosen]


def play(game, state, plan, rng):
    strategy = game.strategy
    policy = playout_policy(strategy, state.actor)
    return play_line(strategy, evaluator_for(strategy), policy, state, plan, rng)


def worded(key, found):
    return hint_text(found, PRESENTATIONS[key], Voice(NAMES, found.line.seat))


@EVERY_GAME
def test_a_hints_line_is_legal_play_from_the_players_view_and_bears_out_every_reason(name):
    key = finished(name).game.key
    for state, (plan, _, reasons, line) in sampled(name):
        assert line.before.view(state.actor) == state.view(state.actor)
        assert tuple(ply.action for ply in line.plies[: line.planned]) == plan
        replayed, events = line.before.copy(), []
        for action, _ in line.plies:
            assert action in replayed.actions()
            replayed.apply(action, events)
        assert replayed == line.after
        assert [seen for event in events if (seen := event.seen_by(line.seat))] == line.events()
        for claim, *_ in reasons:
            assert happens(key, claim, line) == (claim.worth > 0), claim


@EVERY_GAME
def test_most_hints_name_a_consequence_with_its_places_and_numbers(name):
    hints = [found for _, found in sampled(name)]
    assert sum(bool(found.reasons) for found in hints) >= CONCRETE
    for found in hints:
        text = worded(finished(name).game.key, found)
        for claim, *_ in found.reasons:
            fields = vars(claim)
            told = [fields[f] for f in ("sector", "zone", "planet", "card", "level") if f in fields]
            assert all(str(value) in text for value in told), text


@EVERY_GAME
def test_what_is_certain_happens_with_the_true_secrets_and_the_odds_hold_with_fresh_dice(name):
    game, rng, errors = finished(name).game, Random(99), []
    for state, found in sampled(name):
        line = play(game, state, found.plan, rng).line
        for reason in found.reasons:
            happened = happens(game.key, reason.consequence, line)
            assert happened or not reason.certain, reason
            errors += [] if reason.certain else [happened - reason.chance]
    assert abs(fmean(errors)) < 0.3


@pytest.mark.parametrize("key", GAMES)
def test_the_move_that_won_a_game_says_so_even_if_every_move_would_have(key):
    match = finished(key)
    step = max(n for n, entry in enumerate(match.history) if entry.actor == match.winners()[0])
    rest = tuple(entry.action for entry in match.history[step:])
    won = play(match.game, match.history[step].before, rest, Random(0))
    move = MoveAnalysis(rest, [won, won])
    reasons, line = explain(match.game, move, [move], only_differences=False)
    assert worded(key, Hint(move.plan, Margin.CLOSE, reasons, line)).startswith("Wins")


@pytest.mark.parametrize("round_", [3, 10])
def test_a_ship_that_waits_is_never_told_as_a_lead_on_the_ground(round_):
    game = red_planet.turn("Recruiter", "Hellas 5, Ausonia 5, Phobos 5", boxed=True, round=round_)
    board, found = Action(Verb.BOARD, 0), GAMES["red-planet"]
    line = play(found, game.state, (board,), Random(0)).line
    line = dataclasses.replace(line, after=line.moved)  # Nobody fills the ship.
    leads = [Reason(each, 1) for each in found.consequences(line) if type(each) is Leads]
    assert reason_sentences(leads, PRESENTATIONS[found.key], Voice(NAMES)) == (
        ["Takes the lead in Hellas, counting those on ships. Very likely."] if round_ == 3 else []
    )


@pytest.mark.parametrize("key", GAMES)
def test_every_kind_of_consequence_has_a_whole_sentence(key):
    module = sys.modules[GAMES[key].consequences.__module__]
    classes = (each for name, each in vars(module).items() if not name.startswith("_"))
    kinds = {each for each in classes if isinstance(each, type) and issubclass(each, Consequence)}
    special = {"link": Link.CERTAIN, "track": Track.MILITARY, "unlock": None, "deed": Boarded}
    for kind in kinds - {Consequence, InZone}:
        for number in (1, 2):
            values = {
                field.name: special.get(field.name, "X" if field.type is str else number)
                for field in dataclasses.fields(kind)
            }
            (text,) = reason_sentences(
                [Reason(kind(**values), 1)], PRESENTATIONS[key], Voice(NAMES)
            )
            assert text.endswith(".")
            assert "{" not in text


@pytest.mark.parametrize(
    ("margin", "reason", "text"),
    [
        (Margin.CLOSE, None, "The best moves are close, and this is as good as any."),
        (Margin.CLOSE, Reason(Wins(Link.CERTAIN, 1, True, False), 1), "Wins this turn."),
        (
            Margin.CLEAR,
            Reason(Wins(Link.DIRECT, 1, True, False), 1),
            "Wins this turn. Very likely.",
        ),
        (
            Margin.CLOSE,
            Reason(Scores(Link.DIRECT, 2, 2), 0.68),
            "Scores 2 points. About 70% likely.\nOther moves are close.",
        ),
        (
            Margin.CLEAR,
            Reason(Loses(Link.LATER, -1, 1), 0.2, 0.8),
            "Stands in the way of a win for Vega. The risk falls from about 80% to 20%.",
        ),
    ],
)
def test_a_hint_says_how_sure_it_is(margin, reason, text):
    found = Hint((), margin, (reason,) if reason else (), None)
    assert hint_text(found, PRESENTATIONS["helios"], Voice(NAMES, 0)) == text


if __name__ == "__main__":
    for name in sys.argv[1:] or [*GAMES, BOXED]:
        for _, found in sampled(name, Budget(cpu=True)):
            state, written = found.line.before.copy(), []
            for action in found.plan:
                written.append(state.notation(action))
                state.apply(action)
            text = " ".join(worded(finished(name).game.key, found).splitlines())
            print(f"{name}, round {state.round}: {'; '.join(written)}\n    {text}")
