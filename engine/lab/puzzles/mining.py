"""Plays one game between bots, and keeps its decisions that make good puzzles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import log2
from random import Random

import msgspec
from msgspec import Struct

from engine.ai.evaluators import evaluator_for
from engine.ai.levels import BotMemory, Budget, choose
from engine.content import files
from engine.content.setups import set_up
from engine.lab.puzzles.best_moves import find_best_move
from engine.lab.puzzles.bots import solve_rate
from engine.lab.puzzles.goals import find_goal
from engine.lab.puzzles.margins import Finding
from engine.match.history import Entry
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.puzzles.shipped import Puzzle
from engine.puzzles.solution import explain_solution
from rules.core.contract import OVER
from rules.core.game import Game
from rules.core.strategy import BeamStrategy, ExpectimaxStrategy

_LEVEL = "normal"
_MOST_SEATS = 4
"""A more crowded table is hard to take in at a glance."""
_OPEN = 0.12, 0.85
"""The solver's chance of winning must lie between these, or no move could change it by much."""
_OPEN_TURN = 0.08, 0.97
"""A turn that can win at once may begin with a high chance already."""
_WHOLE_GAMES = 3
"""Where sure wins are rare, all but one game in so many are searched only at their end."""
_EARLIEST = 0.4
"""Before this share of a game, single actions seldom differ by enough."""
_MOST_FROM_A_GAME = 3
_ENOUGH = 6
_STEP_DIFFICULTY = 0.2
"""Each further step of a solution counts as this share of a level of bot that fails."""
_SOLVERS = {"easy": 6, "normal": 3, "hard": 2}
"""How many tries each level of bot gets, to measure the difficulty."""


class Candidate(Struct):
    puzzle: Puzzle
    theme: str
    """Puzzles that share a theme are alike, so a set takes few of each."""
    difficulty: float


def mine(game: Game, number: int, earlier: Sequence[Candidate] = ()) -> list[Candidate]:
    """Return the puzzles in the source game of this number. At most one comes from each round."""
    rng, found = Random(f"{game.key} puzzles {number}"), dict[int, Candidate]()
    match, strategy = _play(game, rng), game.strategy
    if isinstance(strategy, BeamStrategy | ExpectimaxStrategy):
        entries = _turns(
            match, whole_game=isinstance(strategy, BeamStrategy) or number % _WHOLE_GAMES == 0
        )
        find = partial(find_goal, strategy)
    else:
        entries, find = _choices(match, earlier), partial(find_best_move, strategy)
    for entry in entries:
        view = entry.before.view(entry.actor)
        finding = view.round not in found and find(view, rng)
        if finding and (candidate := _candidate(match, entry, finding, rng)):
            found[view.round] = candidate
        if len(found) == _MOST_FROM_A_GAME:
            break
    return list(found.values())


def _play(game: Game, rng: Random) -> Match:
    """Play a game with the default options, or in one of three with another choice of one."""
    seats = rng.choice([n for n in game.seats if game.default_seats <= n <= _MOST_SEATS])
    option = game.options[0]
    varied = isinstance(option.default, str) and rng.random() < 1 / 3
    setup = set_up(game, seats, {option.key: rng.choice([*option.choices][1:])} if varied else {})
    match = Match(game, setup, seat_players([_LEVEL] * seats), rng.getrandbits(48))
    memories = [BotMemory() for _ in range(seats)]
    while (seat := match.actor) != OVER:
        view, seed = match.view(seat), match.bot_seed()
        match.play(seat, choose(game.strategy, _LEVEL, view, seed, Budget(work=1), memories[seat]))
    return match


def _choices(match: Match, earlier: Sequence[Candidate]) -> Iterator[Entry]:
    """The single decisions that are worth a test.

    The heuristic has a few blind spots, which would fill a set. So once a move has been the answer
    several times, decisions that offer it are passed over.
    """
    answers = Counter(each.puzzle.task.solution[0] for each in earlier)
    for entry in reversed(match.history[int(_EARLIEST * len(match.history)) :]):
        moves = map(entry.before.notation, entry.before.actions())
        if all(answers[move] < _ENOUGH for move in moves) and _is_open(match, entry, _OPEN):
            yield entry


def _turns(match: Match, *, whole_game: bool) -> Iterator[Entry]:
    """The turns that are worth a test. Hindsight only picks where to look."""
    strategy, history = match.game.strategy, match.history
    last = strategy.horizon(history[-1].before)
    for earlier, entry in reversed(list(pairwise(history))):
        seat, state = entry.actor, entry.before
        until = strategy.horizon(state) + len(match.seats)
        if until < last and not whole_game:
            return
        if seat < 0 or earlier.actor == seat:
            continue
        # A beam search is slow, so it gets only the turns that scored, and the winner's last.
        span = strategy.horizon(state) if isinstance(strategy, BeamStrategy) else until
        later = next((e.before for e in history if strategy.horizon(e.before) > span), None)
        promising = (later or match).scores()[seat] > state.scores()[seat]
        if isinstance(strategy, ExpectimaxStrategy):
            left = strategy.actions_left(state, seat)
            # Only a win is worth starting in the middle of an action for.
            promising &= bool(left) or (left is None and not later and seat in match.winners())
        else:
            promising |= until >= last and seat in match.winners()
        if promising and _is_open(match, entry, _OPEN_TURN):
            yield entry


def _is_open(match: Match, entry: Entry, limits: tuple[float, float]) -> bool:
    if entry.actor < 0 or len(entry.before.actions()) < 2:
        return False
    chance = evaluator_for(match.game.strategy).chances(entry.before)[entry.actor]
    return limits[0] < chance < limits[1]


def _candidate(match: Match, entry: Entry, finding: Finding, rng: Random) -> Candidate | None:
    """Write the puzzle down, unless it has no position to start from or no reason to give."""
    game, history, (task, evidence) = match.game, match.history, finding
    view, step = entry.before.view(entry.actor), [e is entry for e in history].index(True)
    reasons, line = (hint := explain_solution(game.key, view, task)).reasons, hint.line
    start = next((n for n in range(step, -1, -1) if history[n].before.position()), None)
    if start is None or not reasons:
        return None
    position = msgspec.to_builtins(history[start].before.position(), enc_hook=files.plain_text)
    steps = [str(entry) for entry in history[start:step]]
    key, options = files.digest([position, steps])[:12], dict(match.setup.options)
    puzzle = Puzzle(key, len(match.seats), options, position, steps, task, evidence)
    verbs = sorted({move.split()[0] for move in task.solution})
    theme = " ".join([task.goal, *verbs, type(reasons[0].consequence).__name__])
    rates = [solve_rate(game.strategy, lv, view, task, rng, n) for lv, n in _SOLVERS.items()]
    size = log2(len(view.actions()) * len(task.solution)) / 2 + len(line.plies) / 100
    size += _STEP_DIFFICULTY * (len(task.solution) - 1)
    return Candidate(puzzle, theme, round(len(rates) - sum(rates) + size - evidence.lead, 2))
