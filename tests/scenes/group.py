"""People who share one screen, and the covers that they meet.

python -m tests.scenes.group [GAMES]   plays that many games of each kind, and counts the covers.
"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import OVER
from rules.core.events import NOBODY
from scenes.table.sharing_panel import CARRY_ON, SHOW
from tests.conformance.cases import purposeful_action
from tests.scenes.driver import scratch_driver

TABLES = [
    ("planet-hexx", "human,human", {}),
    ("planet-hexx", "human,easy,human,human", {}),
    ("red-planet", "human,human", {}),
    ("red-planet", "human,human,easy,human", {}),
    ("red-planet", "human,human,human", {"edition": "boxed"}),
    ("helios", "human,human,easy", {"factions": "dealt"}),
]


def press_before(driver, action):
    """The next press that a shared screen needs before the actor can choose this action."""
    controller = driver.controller
    sharing, actor = controller.sharing, controller.table.actor
    if driver.scene == "Cover":
        return "ready"
    if sharing and controller.playback.held:
        return "Done"
    if sharing and sharing.reactors:
        declines = action in sharing.view.open_actions() or actor not in sharing.people
        return CARRY_ON if declines else ("react", actor)
    return None if action in controller.render().view.actions() else SHOW


class Covered(NamedTuple):
    seat: int
    step: object
    """The rules' step that was pending."""
    events: int
    """How long the journal was."""


def play_unseen(driver, key, players, options, seed):
    """Play a whole game without drawing it, and return its covers."""
    game = GAMES[key]
    setup = set_up(game, len(players.split(",")), options)
    match = driver.begin(game, setup, players, seed).match
    controller, rng, covers, chosen = driver.controller, Random(seed), [], (None, None)
    sharing = controller.sharing
    while match.actor != OVER:
        driver.scenes.advance(1)
        if match.actor == OVER or not driver.asked:
            continue
        if chosen[0] != len(match.history):
            state = match.view(match.actor).sample(rng)
            chosen = len(match.history), purposeful_action(game, state, rng)
        match press_before(driver, chosen[1]):
            case "ready":
                seat = driver.scenes.top.seat
                covers.append(Covered(seat, match.view(NOBODY).step, controller.playback.shown))
                driver.scenes.advance(1)
                driver.scenes.top._reveal()
            case "Done":
                sharing.give_back()
            case ("react", seat):
                sharing.call(seat)
            case None:
                controller.play(chosen[1])
            case name:
                {CARRY_ON: sharing.carry_on, SHOW: sharing.show_cards}[name]()
    return covers


def main(games):
    for key, players, options in TABLES:
        reasons, rounds = Counter(), 0
        with scratch_driver((440, 270)) as driver:
            for seed in range(games):
                covers = play_unseen(driver, key, players, options, seed)
                reasons.update(type(cover.step).__name__ for cover in covers)
                rounds += driver.match.view(NOBODY).round
        each = reasons.total() / rounds / players.count("human")
        print(f"{key} {players} {options}: {each:.2f} a person a round, {dict(reasons)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
