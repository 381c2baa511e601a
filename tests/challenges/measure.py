"""Measures how often bots complete each shipped challenge, and records a line for every star.

python -m tests.challenges.measure [ID...] [--normal GAMES] [--expert GAMES] [--work PLAYOUTS]

Each game is kept in .work/challenges, so a run that is stopped goes on where it left off. Delete
that folder after changing the rules or the bots. An ID may be the start of one, such as `helios`.
"""

import argparse
import json
from pathlib import Path

from engine import storage
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import BotMemory, Budget
from engine.ai.worker import think
from engine.challenges.files import shipped_challenges
from engine.content import files
from engine.match import dice
from engine.match.challenge import PLAYER, stats_of
from engine.match.session import question_for
from rules import GAMES
from rules.core.contract import OVER
from tests.challenges.pursuit import Pursuer

RECORDED = Path(__file__).with_name("recorded")
PLAYED = Path(__file__).parents[2] / ".work" / "challenges"
LEVELS = ("normal", "expert")


def every_challenge():
    return [loaded for key in GAMES for loaded in shipped_challenges(key)]


def record_path(loaded):
    return RECORDED / f"{loaded.challenge.id}.json"


def fingerprint(loaded):
    """It changes with anything in the challenge that could alter its win rates."""
    terms, setup = loaded.challenge.terms, loaded.setup
    goals = [(goal.stat, goal.at_least, goal.at_most) for goal in terms.goals]
    parts = setup.options, setup.map, terms.rivals, terms.allied, goals, terms.start
    return files.digest(parts)[:16]


def play(loaded, level, work, number):
    """Play one attempt with a bot in the player's seat. Return its final stats and its history."""
    game, match = loaded.game, loaded.begin(dice.named_number("challenge", number) % 2**48)
    pursuer = Pursuer(evaluator_for(game.strategy, level), game, loaded.challenge.terms.goals)
    budget, memory = Budget(work=work), BotMemory()
    while (seat := match.actor) != OVER:
        if seat == PLAYER:
            view, seed = match.view(seat), match.bot_seed()
            match.play(seat, pursuer.choose(game.strategy, level, view, seed, budget, memory))
        else:
            match.play(seat, think(question_for(match)._replace(budget=budget)))
    view, log = match.view(PLAYER), match.journal.log(PLAYER)
    stats = {key: int(stat.count(view, log)) for key, stat in stats_of(game).items()}
    return {
        "stats": stats | {"place": match.places()[PLAYER]},
        "history": [str(entry) for entry in match.history],
    }


def attempts(loaded, level, work, games):
    folder = PLAYED / f"{loaded.challenge.id}-{fingerprint(loaded)}"
    for number in range(games):
        path = folder / f"{level}-{work}-{number}.json"
        if not path.exists():
            played = json.dumps(play(loaded, level, work, number))
            storage.write_atomically(path, played.encode(), sync=False)
        yield json.loads(path.read_bytes())


def stars_of(terms, attempt):
    def holds(condition):
        return condition.holds(attempt["stats"][condition.stat])

    extra = {star for star, condition in enumerate(terms.stars, 1) if holds(condition)}
    return {0, *extra} if all(map(holds, terms.goals)) else set()


def best_lines(terms, played):
    """Return few and short games that between them win every star that any game won."""
    lines, covered = [], set()
    while played:
        best = max(played, key=lambda a: (len(stars_of(terms, a) - covered), -len(a["history"])))
        if (stars := stars_of(terms, best)) <= covered:
            break
        lines.append({"stars": sorted(stars), "history": best["history"]})
        covered |= stars
    return lines


def measure(loaded, games, work):
    terms, record, everything = loaded.challenge.terms, {"fingerprint": fingerprint(loaded)}, []
    for level in LEVELS:
        budget = work if level == "expert" else 1  # The normal bot does not search.
        played = [*attempts(loaded, level, budget, games[level])]
        won = sum(bool(stars_of(terms, attempt)) for attempt in played)
        record[level] = {"games": len(played), "won": won, "work": budget}
        everything += played
    return record | {"lines": best_lines(terms, everything)}


def table_row(number, loaded, record):
    """The challenge's row in docs/challenges.md."""
    terms = loaded.challenge.terms
    rates = [f"{r['won'] / max(r['games'], 1):.0%}" for r in map(record.get, LEVELS)]
    return f"| {' | '.join([str(number), terms.title, terms.twist, *rates])} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", default=[""])
    parser.add_argument("--normal", type=int, default=32)
    parser.add_argument("--expert", type=int, default=10)
    parser.add_argument("--work", type=int, default=16)
    arguments = parser.parse_args()
    for key in GAMES:
        for number, loaded in enumerate(shipped_challenges(key), 1):
            if loaded.challenge.id.startswith(tuple(arguments.ids)):
                record = measure(loaded, vars(arguments), arguments.work)
                text = json.dumps(record, ensure_ascii=False) + "\n"
                storage.write_atomically(record_path(loaded), text.encode())
                won = {star for line in record["lines"] for star in line["stars"]}
                missing = len(loaded.challenge.terms.stars) + 1 - len(won)
                note = f"  {missing} of its stars were never won" * bool(missing)
                print(table_row(number, loaded, record) + note, flush=True)


if __name__ == "__main__":
    main()
