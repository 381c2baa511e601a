"""Which heading of the rules explains what is going on."""

from rules.core.events import Event
from rules.helios import events
from rules.helios.cards import MOVEMENT_CARDS, Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.operations import SecretOp, SixthAction
from rules.helios.planning import Learn
from rules.helios.setup import ChooseFaction
from rules.helios.state import Phase

WINNING = "How to win"
ROUND = "A round"
FLYING = "Flying"
SETTLING = "Settling"
INVADING = "Invading"
BLASTING = "Blast and Damage"
RUSE_AND_RECON = "Ruse and Recon"
TRACKS = "Military and Tech"
FACTIONS = "Playing with factions"

_OF_CARDS = dict.fromkeys(MOVEMENT_CARDS, FLYING) | {
    Card.TERRAFORM: SETTLING,
    Card.INVASION: INVADING,
    Card.BLAST: BLASTING,
    Card.TRAINING: TRACKS,
    Card.RESEARCH: TRACKS,
}


def topic(event: Event | None, view: HeliosView) -> str:
    state = view.state
    if state.phase is Phase.OVER:
        return WINNING
    match event or view.step:
        case ChooseFaction() | SecretOp() | SixthAction() | Brace():
            return FACTIONS
        case events.FactionTaken() | events.CardNamed() | events.Braced():
            return FACTIONS
        case Learn() | events.Reconnoitred() | events.Played(face_down=True):
            return RUSE_AND_RECON
        case events.Rose():
            return TRACKS
        case Fly() | events.Flew():
            return FLYING
        case Settle() | events.Settled():
            return SETTLING
        case Invade() | Retreat() | events.Invaded() | events.Retreated() | events.ColonyLost():
            return INVADING
    return _OF_CARDS.get(state.stack[state.turned - 1].card, ROUND) if state.turned else ROUND
