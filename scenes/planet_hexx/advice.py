"""The line under the prompt: a warning, or the next thing that a newcomer needs to know."""

from engine.ui import theme
from rules.core.language import _
from rules.planet_hexx.abilities import ChooseTarget, PickHex
from rules.planet_hexx.actions import MOVE, PASS, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.pack import EDGES, UPLOAD_COST
from rules.planet_hexx.placing import PlaceFree, TurnTile
from rules.planet_hexx.setup import ChooseSide
from rules.planet_hexx.state import GameState
from rules.planet_hexx.surprises import Window
from scenes.core.game_table import Advice
from scenes.core.render_state import RenderState
from scenes.planet_hexx import words
from scenes.planet_hexx.choices import Errand, HexxChoices


def advise(render: RenderState[HexxView], choices: HexxChoices | None) -> Advice | None:
    if choices is None:
        return None
    if choices.held and choices.placing:
        if not choices.targets:
            return Advice(choices.view.refusal(choices.use(choices.held[0])), theme.WARNING)
        sentences = [_("Choose a spot for {card}.").format(card=choices.placing.name)]
        if any(choices.spot_rolls.values()):
            sentences.append(_("A die shows the roll to fly there."))
        elif choices.placing.turns()[1:]:
            sentences.append(_("Press Turn to rotate its barriers."))
        return Advice(" ".join(sentences), theme.GOLD)
    if choices.held:
        name = choices.state.card(choices.held[0]).name
        return Advice(_("Choose below what to do with {card}.").format(card=name), theme.GOLD)
    match choices.step:
        case DiscardHexes() | PlaceFree() if choices.legal != {PASS}:
            return Advice(_("Choose a glowing hex in your hand."), theme.GOLD)
        case PickHex():
            return Advice(_("Choose a glowing hex in the galaxy."), theme.GOLD)
        case ChooseTarget():
            return Advice(_("Choose a glowing player on the right."), theme.GOLD)
        case TurnTile():
            return Advice(_("Press Turn until its barriers lie as you want them."), theme.GOLD)
        case ChooseSide():
            return Advice(_("To win, upload a hex of the right type to each of its six edges."))
        case Steer() if choices.fell_short:
            return Advice(_fell_short(choices.state, choices.fell_short), theme.WARNING)
        case Steer() if any(map(choices.pays, choices.routes)):
            return Advice(_("Choose a lit hex. Those rimmed in gold have data."))
        case Steer():
            return Advice(_("Choose a lit hex. Entering a planet ends the Move."))
        case Window() if len(choices.legal) > 1:
            return Advice(
                _("Choose a glowing hex in your hand to play it as a surprise."), theme.GOLD
            )
        case Window():
            return Advice(_("You hold no surprise that answers this."))
    return _in_turn(render, choices) if choices.free else None


def _fell_short(state: GameState, errand: Errand) -> str:
    roll = state.flight.roll if state.flight else 0
    if roll >= errand.roll or errand.cell not in state.galaxy.at:
        return _("Your Move no longer reaches that hex. Choose a lit hex on the way.")
    text = _("You rolled {roll}, and {hex} needs {needs}. Choose a lit hex on the way.")
    name = state.galaxy.name(state.galaxy.at[errand.cell])
    return text.format(roll=roll, hex=name, needs=errand.roll)


def _in_turn(render: RenderState[HexxView], choices: HexxChoices) -> Advice | None:
    state, seat = choices.state, choices.view.seat
    if any(action.verb is Verb.UPLOAD for action in choices.legal):
        return Advice(_("You can upload now: choose a card with a green rim."), theme.GOOD)
    # The warning is shown only before the turn's first action.
    for rival in () if state.turn.taken else state.rivals(seat):
        if (player := state.players[rival]).uploaded == EDGES - 1:
            who, need = render.voice.names[rival], player.needs[0].one
            text = _("{who} needs only {need} to win, and has {data} data.").format(
                who=who, need=need, data=player.data
            )
            return Advice(text, theme.WARNING)
    return None if render.guided else _next_step(choices)


def _next_step(choices: HexxChoices) -> Advice:
    state, player = choices.state, choices.state.players[choices.view.seat]
    if choices.view.masked:
        return Advice(_("Move in the open, or show your cards to place, upload or play one."))
    if MOVE not in choices.legal:
        return Advice(_("Your ship has nowhere to fly. Place a hex beside it."))
    if player.data < UPLOAD_COST:
        if any(state.stocks[route.path[-1]].data for _roll, route in choices.reach.values()):
            return Advice(_("Choose a planet to fly there for data, or a card to use it."))
        if any(state.card(a.target).is_planet for a in choices.legal if a.verb is Verb.PLACE):
            return Advice(_("No data is within one Move. Place a planet near your ship."))
        return Advice(_("No data is within one Move. Fly closer, or use a card."))
    if any(state.card(card).type in player.needs for card in player.hand):
        if state.design(player.ship).is_planet:
            return Advice(_("You have the data. Choose a Space hex to fly there, and upload."))
        return Advice(_("The hexes that fit your file cost more data than you have."))
    text = _("Your file needs {types}. Play or refresh hexes to draw more.")
    return Advice(text.format(types=words.needed(player.needs)))
