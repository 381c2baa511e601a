"""The line of advice under the prompt."""

from engine.ui import theme
from rules.core.events import plural
from rules.red_planet.actions import Verb
from rules.red_planet.state import PRODUCTIONS, GameState
from scenes.core.game_table import Advice
from scenes.red_planet.choices import RedPlanetChoices
from scenes.red_planet.palette import SEPIA

_ADVICE = {
    Verb.CHOOSE: "High numbers act first. A number is timing, not strength.",
    Verb.KEEP: "Rivals will not see which you keep.",
    Verb.PLAY: "Use a glowing card on the right, or carry on and keep it.",
    Verb.BOARD: "Whoever has the most astronauts in a zone mines it.",
    Verb.SABOTAGE: "All aboard go to the Memorial.",
    Verb.REPLACE: "Choose a glowing porthole. Whoever sat there goes to the Memorial.",
    Verb.REDIRECT: "First choose the ship.",
    Verb.MOVE: "First choose a zone to leave. Each astronaut takes one step.",
    Verb.PICK: "Choose the first, on Mars. It need not be yours.",
    Verb.SWAP: "Now choose another colour in another zone.",
    Verb.SHOOT: "Phobos is in range too. The victim goes to the Memorial.",
}
_SECOND_HALF = {
    Verb.REDIRECT: "Now choose the zone to send it to.",
    Verb.MOVE: "Now choose the zone to step into.",
}


def advise(state: GameState, choices: RedPlanetChoices | None) -> Advice | None:
    if choices is None:  # While a character acts, the line says what it does.
        if state.called and any(player.revealed is state.called for player in state.players):
            return Advice(f"{state.called.title}: {state.called.text}", SEPIA)
        return None
    if choices.selection:
        return Advice(_SECOND_HALF.get(choices.verb, "Now choose whose astronaut."), theme.GOLD)
    if choices.boarding and choices.verb is not Verb.BOARD:
        return Advice("To carry on, just choose a ship to board.", SEPIA)
    if choices.wants_parties and not choices.roomy:
        return Advice("Choose a glowing zone.", SEPIA)
    if choices.verb is Verb.CHOOSE and not choices.me.supply:
        return Advice("You have no astronaut left, so boarding will do nothing.", theme.WARNING)
    if choices.verb is Verb.CHOOSE and (tokens := PRODUCTIONS.get(state.round)):
        paid = plural(tokens, "token")
        return Advice(f"After this round each zone pays its leader {paid}.", theme.GOLD)
    return Advice(_ADVICE[choices.verb], SEPIA) if choices.verb in _ADVICE else None
