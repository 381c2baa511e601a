"""The line of advice under the prompt."""

from engine.ui import theme
from rules.core.events import Voice
from rules.core.language import N_, _, ngettext
from rules.red_planet.actions import Verb
from rules.red_planet.launchpad import Infiltrating
from rules.red_planet.state import PRODUCTIONS, GameState
from rules.red_planet.surface import Roaming, Shooting
from scenes.core.game_table import Advice
from scenes.red_planet.choices import RedPlanetChoices
from scenes.red_planet.palette import SEPIA

_ADVICE = {
    Verb.CHOOSE: N_("High numbers act first. A number is timing, not strength."),
    Verb.KEEP: N_("Rivals will not see which you keep."),
    Verb.PLAY: N_("Use a glowing card on the right, or carry on and keep it."),
    Verb.BOARD: N_("Whoever has the most astronauts in a zone mines it."),
    Verb.SABOTAGE: N_("All aboard go to the Memorial."),
    Verb.REPLACE: N_("Choose a glowing porthole. Whoever sat there goes to the Memorial."),
    Verb.REDIRECT: N_("First choose the ship."),
    Verb.MOVE: N_("First choose a zone to leave. Each astronaut takes one step."),
    Verb.PICK: N_("Choose the first, on Mars. It need not be yours."),
    Verb.SWAP: N_("Now choose another colour in another zone."),
    Verb.SHOOT: N_("Phobos is in range too. The victim goes to the Memorial."),
    Verb.LAUNCH: N_("It leaves with whoever is aboard, and lands at the round’s end."),
    Verb.DESTINATION: N_("The first aboard chooses. Pick any glowing zone, or Phobos."),
    Verb.DROP: N_("Choose any zone of Mars, or stop and keep the rest on Phobos."),
    Verb.PLACE: N_("Rivals see only where it goes. It takes effect at the end of the game."),
}
_SECOND_HALF = {
    Verb.REDIRECT: N_("Now choose the zone to send it to."),
    Verb.MOVE: N_("Now choose the zone to step into."),
}


def advise(state: GameState, voice: Voice, choices: RedPlanetChoices | None) -> Advice | None:
    if choices is None:  # While a character acts, the line says what it does.
        if state.called and any(player.revealed is state.called for player in state.players):
            text = state.board.characters[state.called].text
            return Advice(_("{label}: {text}").format(label=state.called.title, text=text), SEPIA)
        return None
    if choices.view.masked and choices.verb is Verb.PLACE:
        return Advice(_("You drew a discovery. Look at it, and then choose its zone."), theme.GOLD)
    if choices.selection:
        return Advice(_SECOND_HALF.get(choices.verb, _("Now choose whose astronaut.")), theme.GOLD)
    if choices.boarding and choices.verb is not Verb.BOARD:
        return Advice(_("To carry on, just choose a ship to board."), SEPIA)
    if choices.wants_parties and not choices.roomy and choices.verb is not Verb.REPLACE:
        return Advice(_("Choose a glowing zone."), SEPIA)
    if choices.verb is Verb.CHOOSE and not choices.me.supply:
        return Advice(_("You have no astronaut left, so boarding will do nothing."), theme.WARNING)
    if choices.verb is Verb.CHOOSE and (tokens := PRODUCTIONS.get(state.round)):
        text = ngettext(
            "After this round each zone pays its leader {count} token.",
            "After this round each zone pays its leader {count} tokens.",
            tokens,
        ).format(count=tokens)
        if state.board.edition.ships_wait:
            text += " " + _("Ships that wait will miss it.")
        return Advice(text, theme.GOLD)
    if choices.verb is Verb.CHOOSE and choices.me.spent and state.board.recallers:
        recaller = state.board.recallers[0].title
        return Advice(
            _("Only your {recaller} brings spent characters back.").format(recaller=recaller), SEPIA
        )
    if choices.boarding and state.is_neutral(choices.colour):
        text = _("{name} must board. Use it to crowd out your rival.").format(
            name=voice.names[choices.colour]
        )
        return Advice(text, theme.SEATS[choices.colour])
    text = _about_step(state, choices)
    return Advice(text, SEPIA) if text else None


def _about_step(state: GameState, choices: RedPlanetChoices) -> str:
    match choices.view.step:
        case Infiltrating():
            return _("Choose a glowing one, on a ship or in a zone.")
        case Roaming():
            return _("First choose a zone to leave. One astronaut may take several steps.")
        case Shooting(outer=True):
            return _("The central zones are out of range. The victim goes to the Memorial.")
    if choices.boarding and state.board.edition.ships_wait:
        return _("A ship leaves only when it is full, or when someone launches it.")
    if any(action.verb is Verb.PEEK for action in choices.legal):
        return _("To look at a discovery, choose its glowing zone.")
    return _ADVICE.get(choices.verb, "")
