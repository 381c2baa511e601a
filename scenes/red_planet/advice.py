"""The line of advice under the prompt."""

from engine.ui import theme
from rules.core.events import Voice, plural
from rules.red_planet.actions import Verb
from rules.red_planet.launchpad import Infiltrating
from rules.red_planet.state import PRODUCTIONS, GameState
from rules.red_planet.surface import Roaming, Shooting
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
    Verb.LAUNCH: "It leaves with whoever is aboard, and lands at the round’s end.",
    Verb.DESTINATION: "The first aboard chooses. Pick any glowing zone, or Phobos.",
    Verb.DROP: "Choose any zone of Mars, or stop and keep the rest on Phobos.",
    Verb.PLACE: "Rivals see only where it goes. It takes effect at the end of the game.",
}
_SECOND_HALF = {
    Verb.REDIRECT: "Now choose the zone to send it to.",
    Verb.MOVE: "Now choose the zone to step into.",
}


def advise(state: GameState, voice: Voice, choices: RedPlanetChoices | None) -> Advice | None:
    if choices is None:  # While a character acts, the line says what it does.
        if state.called and any(player.revealed is state.called for player in state.players):
            text = state.board.characters[state.called].text
            return Advice(f"{state.called.title}: {text}", SEPIA)
        return None
    if choices.selection:
        return Advice(_SECOND_HALF.get(choices.verb, "Now choose whose astronaut."), theme.GOLD)
    if choices.boarding and choices.verb is not Verb.BOARD:
        return Advice("To carry on, just choose a ship to board.", SEPIA)
    if choices.wants_parties and not choices.roomy and choices.verb is not Verb.REPLACE:
        return Advice("Choose a glowing zone.", SEPIA)
    if choices.verb is Verb.CHOOSE and not choices.me.supply:
        return Advice("You have no astronaut left, so boarding will do nothing.", theme.WARNING)
    if choices.verb is Verb.CHOOSE and (tokens := PRODUCTIONS.get(state.round)):
        text = f"After this round each zone pays its leader {plural(tokens, 'token')}."
        text += " Ships that wait will miss it." * state.board.edition.ships_wait
        return Advice(text, theme.GOLD)
    if choices.verb is Verb.CHOOSE and choices.me.spent and state.board.recallers:
        recaller = state.board.recallers[0].title
        return Advice(f"Only your {recaller} brings spent characters back.", SEPIA)
    if choices.boarding and state.is_neutral(choices.colour):
        text = f"{voice.names[choices.colour]} must board. Use it to crowd out your rival."
        return Advice(text, theme.SEATS[choices.colour])
    text = _about_step(state, choices)
    return Advice(text, SEPIA) if text else None


def _about_step(state: GameState, choices: RedPlanetChoices) -> str:
    match choices.view.step:
        case Infiltrating():
            return "Choose a glowing one, on a ship or in a zone."
        case Roaming():
            return "First choose a zone to leave. One astronaut may take several steps."
        case Shooting(outer=True):
            return "The central zones are out of range. The victim goes to the Memorial."
    if choices.boarding and state.board.edition.ships_wait:
        return "A ship leaves only when it is full, or when someone launches it."
    if any(action.verb is Verb.PEEK for action in choices.legal):
        return "To look at a discovery, choose its glowing zone."
    return _ADVICE.get(choices.verb, "")
