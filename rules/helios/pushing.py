"""Pushing a rival's ship, after a broadside or a Blast."""

from dataclasses import dataclass

from rules.core.events import Events, Voice, plural
from rules.core.steps import asking
from rules.helios import routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.events import Pushed
from rules.helios.table import HeliosStep, Table


@dataclass(frozen=True, slots=True)
class Push(HeliosStep):
    target: int
    steps: int
    optional: bool

    def begin(self, table: Table, events: Events) -> bool:
        return self.actions(table) != [PASS]

    def actions(self, table: Table) -> list[Action]:
        ends = routes.free_ends(table, self.target, routes.pushes(table, self.target, self.steps))
        return [Action(Verb.PUSH, cell) for cell in ends] + [PASS] * self.optional

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action == PASS:
            return
        ways = None if events is None else routes.pushes(table, self.target, self.steps)
        table.players[self.target].ship = action.target
        if events is not None and ways:
            events.append(Pushed(self.seat, self.target, ways.path(action.target)))

    def prompt(self, table: Table, voice: Voice) -> str:
        ship = f"{voice.whose(self.target)} ship"
        return asking(voice, self.seat, f"Choose where to push {ship}", f"pushing {ship}")

    def refusal(self, table: Table, action: Action) -> str | None:
        if action == PASS:
            return "A broadsided ship must leave the hex that you took."
        if action.verb is not Verb.PUSH:
            return None
        if any(player.ship == action.target for player in table.players):
            return "A ship is there already."
        return (
            f"This push goes {plural(self.steps, 'hex', 'hexes')} at most, and not through ships."
        )
