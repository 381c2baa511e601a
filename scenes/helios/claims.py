"""A player who has chosen a free planet is not asked again when it is time to settle it."""

from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.flight import Fly
from rules.helios.forecast import settles_next
from rules.helios.planning import Plan
from rules.helios.state import HeliosView

_CUBES_TO_SPARE = 3
"""With fewer left, where they go is worth a question."""


def claimed_by(view: HeliosView, action: Action) -> int | None:
    """The planet that this choice stands for settling too."""
    player, (verb, target) = view.table.players[view.seat], action
    if isinstance(view.step, Plan):
        meant = verb in (Verb.PLAY, Verb.RUSE) and target == Card.TERRAFORM
    else:
        meant = (verb is Verb.FLY or action == PASS) and settles_next(view)
    planet = target if verb is Verb.FLY else player.ship
    spare = player.supply >= _CUBES_TO_SPARE
    return planet if meant and spare and view.table.unoccupied(planet, view.seat) else None


class Claims:
    def __init__(self) -> None:
        self._planets: dict[int, int] = {}

    def note(self, view: HeliosView, action: Action) -> None:
        if action in view.actions() and (planet := claimed_by(view, action)) is not None:
            self._planets[view.seat] = planet

    def due(self, view: HeliosView) -> Action | None:
        """The colony, if the ship is still there. It is given once, so an undo is asked."""
        if not isinstance(view.step, Settle | Fly):
            return None
        ship = view.table.players[view.seat].ship
        settle = Action(Verb.SETTLE, ship)
        aboard = self._planets.pop(view.seat, None) == ship
        return settle if aboard and settle in view.actions() else None
