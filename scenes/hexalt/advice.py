"""The line under the prompt: the most pressing thing that the player might not know."""

from engine.ui import theme
from rules.core.events import Voice
from rules.hexalt import glory, reactors
from rules.hexalt.actions import Verb
from rules.hexalt.outlook import launch_range
from scenes.hexalt.choices import Choices
from scenes.table.parts import Advice

_AIMS = {
    Verb.SAIL: "Choose where to sail.",
    Verb.BUILD: "Choose a glowing hex. Point at any other to see why not.",
    Verb.REACTOR: "Choose a 2-stack. Your reactor stays there for good.",
    Verb.DOME: "Choose the marble to shield.",
    Verb.EXALT: "Choose the marble to exalt.",
    Verb.LAUNCH: "The best die is picked for you, or choose one below.",
}


def advise(choices: Choices, voice: Voice) -> Advice | None:
    table, seat = choices.table, choices.view.seat
    if reactors.overheating(table):
        return Advice("Step off the reactor, or that marble overheats.", theme.WARNING)
    if aim := _AIMS.get(choices.tool):
        return Advice(aim, theme.TEXT)
    if primed := [s for s in range(len(table.players)) if s != seat and launch_range(table, s)]:
        return Advice(
            f"{voice.who(primed[0])} will launch: striped hexes are in range.", theme.WARNING
        )
    if not table.moves:
        return None
    if choices.marble is None:
        text = "Choose your boat, or any glowing hex to place and go there." * bool(choices.plans)
    elif any(plan[-1].verb is Verb.PUSH for plan in choices.plans.values()):
        text = "Choose a rival on a red hex to push it."
    elif Verb.EXALT in choices.verbs:
        text = "You have the uranium to exalt a marble."
    elif due := glory.height_glory(table, seat):
        text = f"Hold your height for +{due} glory next turn."
    elif table.heights[choices.marble] and not table.house.goal:
        text = "Keep off the shore, where marbles get pushed in."
    elif table.heights[choices.marble]:
        text = "Build a stack and stand on it to win glory. Keep off the shore."
    else:
        text = "Choose a glowing hex: your marble sails and walks there."
    return Advice(text, theme.TEXT) if text else None
