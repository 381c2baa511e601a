"""Pushing a rival's ship, after a broadside or a Blast."""

from rules.core.events import Events, Voice
from rules.core.language import _, ngettext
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
        owner = voice.names[self.target]
        question = _("Choose where to push {owner}’s ship").format(owner=owner)
        if voice.listener == self.target:
            return voice.ask(self.seat, question, _("{name} is pushing your ship"))
        return voice.ask(self.seat, question, _("{name} is pushing {owner}’s ship"), owner=owner)

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action == PASS:
            return _("A broadsided ship must leave the hex that you took.")
        if action.verb is not Verb.PUSH:
            return None
        if any(player.ship == action.target for player in state.players):
            return _("A ship is there already.")
        return ngettext(
            "This push goes {count} hex at most, and not through ships.",
            "This push goes {count} hexes at most, and not through ships.",
            self.steps,
        ).format(count=self.steps)
