"""Pushing a rival's ship, after a broadside or a Blast."""

from rules.core.events import Events, Voice, plural
from rules.core.steps import asking
from rules.helios import routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.events import Pushed
from rules.helios.state import GameState, HeliosStep


class Push(HeliosStep):
    target: int
    steps: int
    optional: bool

    def begin(self, state: GameState, events: Events) -> bool:
        return self.actions(state) != [PASS]

    def actions(self, state: GameState) -> list[Action]:
        ends = routes.free_ends(state, self.target, routes.pushes(state, self.target, self.steps))
        return [Action(Verb.PUSH, cell) for cell in ends] + [PASS] * self.optional

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            return
        end = action.target
        path = () if events is None else routes.pushes(state, self.target, self.steps).path(end)
        state.players[self.target].ship = end
        if events is not None:
            events.append(Pushed(self.seat, self.target, path))

    def prompt(self, state: GameState, voice: Voice) -> str:
        ship = f"{voice.whose(self.target)} ship"
        return asking(voice, self.seat, f"Choose where to push {ship}", f"pushing {ship}")

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action == PASS:
            return "A broadsided ship must leave the hex that you took."
        if action.verb is not Verb.PUSH:
            return None
        if any(player.ship == action.target for player in state.players):
            return "A ship is there already."
        reach = plural(self.steps, "hex", "hexes")
        return f"This push goes {reach} at most, and not through ships."
