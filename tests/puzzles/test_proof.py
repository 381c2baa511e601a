"""The prover must allow for every roll and for every card that a rival could hold."""

from random import Random

from engine.puzzles.proof import prove
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.task import Task, read_plan
from rules.core.contract import CHANCE
from tests.planet_hexx.kit import HEXX, RED, seat, turn

WIN = Task("win", [], []).reached
FOUR = "Junkworld, Wormhole, Moon Cow, Skeleton Key"
FIVE = f"{FOUR}, Time Loop"


def test_a_win_that_an_unseen_surprise_could_stop_is_not_proved():
    def proof(data, **more):
        red = seat(data=data, hand="Time Loop, Space Pirate", uploads=FOUR)
        state = turn("D @", windows=True, red=red, **more).state
        opening = read_plan(state.view(RED), ["upload Time Loop"])
        return prove(HEXX.strategy, state, WIN, opening)

    cards = {card.name: card for card in turn().state.pack.cards}
    cost = cards["Time Loop"].upload_cost + cards["Space Pirate"].upload_cost
    # Green does not hold Missing Paperwork, which would take 2 data, but Red cannot know that.
    assert proof(cost) is None
    assert len(proof(cost + 2).branches) == 2
    assert proof(cost, discards=", ".join(["Missing Paperwork"] * 8))


def test_a_win_that_needs_a_high_roll_is_not_proved():
    def proof(diagram):
        """Red must fly to the planet for data, and then off it again to upload."""
        red = seat(data=2, hand="Space Pirate", uploads=FIVE)
        spent = ", ".join(["Traffic Cop", "Tax Audit"] * 8)
        state = turn(
            diagram, P="Buffet Prime", cubes={"D": 0}, red=red, green=seat("D"), discards=spent
        ).state
        return prove(HEXX.strategy, state, WIN)

    assert len(proof("D @ P").branches) == 6
    assert proof("D @ a P") is None


def test_every_outcome_covers_all_that_happens_in_other_samples_and_depends_on_none():
    rng, steps = Random(2), set()
    for puzzle in shipped_puzzles(HEXX.key)[::3]:
        match = puzzle.match(HEXX)
        solver, state = match.actor, match.view(match.actor).sample(rng)
        while HEXX.strategy.actions_left(state, solver) != 0:
            if state.actor != solver and (listed := HEXX.strategy.every_outcome(state, solver)):
                steps.add(state.chance()[0] if state.actor == CHANCE else "surprise")
                for _ in range(4):
                    other = state.view(solver).sample(rng)
                    assert HEXX.strategy.every_outcome(other, solver).keys() == listed.keys()
                    for action in other.actions():
                        played = other.copy()
                        played.apply(action)
                        assert played.view(solver) == listed[action].view(solver)
            options = HEXX.strategy.options(state, 1)[0][1] if state.actor == solver else ()
            for action in (
                options if rng.random() < 0.7 and options else [rng.choice(state.actions())]
            ):
                state.apply(action)
    assert {"move", "draw", "surprise"} <= steps
