"""The full message for each event: one for every reader, or one for its seat and one for others."""

from rules.core.events import Event
from rules.core.language import _, ngettext
from rules.planet_hexx import events as ev
from rules.planet_hexx.pack import Icon
from rules.planet_hexx.state import LAST_ROUND


def messages(event: Event) -> tuple[str, str] | str:
    """Return "" for an event that has no line in the log."""
    match event:
        case ev.MissionChosen():
            return _("You took the mission “{mission}”."), _("{name} took the mission “{mission}”.")
        case ev.RolledForFirst(earlier=earlier) if earlier:
            yours = _("You rolled {earlier} and {face} to go first.")
            return yours, _("{name} rolled {earlier} and {face} to go first.")
        case ev.WentFirst():
            return _("You won the roll to go first."), _("{name} won the roll to go first.")
        case ev.RoundBegan(round=number):
            last = number == LAST_ROUND
            return _("Round {round} began. It is the last.") if last else _("Round {round} began.")
        case ev.EndedEarly(unused=n):
            yours = ngettext("You left {n} action unused.", "You left {n} actions unused.", n)
            theirs = ngettext(
                "{name} left {n} action unused.", "{name} left {n} actions unused.", n
            )
            return yours, theirs
        case ev.Reshuffled():
            return _("The discards were shuffled into a new deck.")
        case ev.Discarded(refresh=True):
            yours = _("You discarded {card} for a new hex.")
            return yours, _("{name} discarded {card} for a new hex.")
        case ev.Discarded():
            return _("You discarded {card}."), _("{name} discarded {card}.")
        case ev.Salvaged():
            yours = _("You took {card} from the discards.")
            return yours, _("{name} took {card} from the discards.")
        case ev.Placed(card=card) if card.data:
            yours = _("You placed {card}, with {data} data.")
            return yours, _("{name} placed {card}, with {data} data.")
        case ev.Placed():
            return _("You placed {card}."), _("{name} placed {card}.")
        case ev.Shifted(card=card) if card.on(Icon.ENTRY):
            yours = _("You moved {card} and all that is on it. Its Entry text does not fire again.")
            return yours, _(
                "{name} moved {card} and all that is on it. Its Entry text does not fire again."
            )
        case ev.Shifted():
            yours = _("You moved {card} and all that is on it.")
            return yours, _("{name} moved {card} and all that is on it.")
        case ev.Rotated():
            return _("You turned {card}."), _("{name} turned {card}.")
        case ev.Rolled(needs=0):
            return _("You rolled {face} to move."), _("{name} rolled {face} to move.")
        case ev.Rolled():
            yours = _("You rolled {face}, needing {needs} or more.")
            return yours, _("{name} rolled {face}, needing {needs} or more.")
        case ev.Stopped(stuck=True, roll=roll, needs=needs) if 0 < roll < needs:
            yours = _("You stayed at {card}: you rolled {roll}, and needed {needs}.")
            return yours, _("{name} stayed at {card}: the roll was {roll}, and {needs} was needed.")
        case ev.Stopped(stuck=True, needs=needs) if needs and event.roll:
            yours = _("You stayed at {card}: nothing was left of your roll of {roll}.")
            return yours, _("{name} stayed at {card}: nothing was left of the roll of {roll}.")
        case ev.Stopped(stuck=True):
            yours = _("You stayed at {card}: no hex beside it was open.")
            return yours, _("{name} stayed at {card}: no hex beside it was open.")
        case ev.Stopped(hexes=0):
            return _("You chose to stay at {card}."), _("{name} chose to stay at {card}.")
        case ev.Stopped(hexes=n):
            return (
                ngettext("You flew {n} hex to {card}.", "You flew {n} hexes to {card}.", n),
                ngettext("{name} flew {n} hex to {card}.", "{name} flew {n} hexes to {card}.", n),
            )
        case ev.Landed(empty=True):
            yours = _("You landed on {card}, which has no cubes to collect.")
            return yours, _("{name} landed on {card}, which has no cubes to collect.")
        case ev.Landed():
            return _("You landed on {card}."), _("{name} landed on {card}.")
        case ev.Jumped(rescue=True):
            yours = _("Your ship was stranded, and returned to {card}.")
            return yours, _("{name}’s ship was stranded, and returned to {card}.")
        case ev.Jumped():
            return _("Your ship jumped to {card}."), _("{name}’s ship jumped to {card}.")
        case ev.TurnedAway():
            yours = _("Your ship could not land on {card}, which is closed to it.")
            return yours, _("{name}’s ship could not land on {card}, which is closed to it.")
        case ev.Fizzled(obstacle=obstacle):
            return _fizzled(obstacle)
        case ev.Boosted(change=n) if n > 0:
            return (
                ngettext("Your Move gained {n} hex.", "Your Move gained {n} hexes.", n),
                ngettext("{name}’s Move gained {n} hex.", "{name}’s Move gained {n} hexes.", n),
            )
        case ev.Boosted(change=n):
            yours = ngettext("Your Move lost {n} hex.", "Your Move lost {n} hexes.", -n)
            return yours, ngettext(
                "{name}’s Move lost {n} hex.", "{name}’s Move lost {n} hexes.", -n
            )
        case ev.Forgot():
            yours = _("Your last landings were forgotten.")
            return yours, _("{name}’s last landings were forgotten.")
        case ev.Collected():
            return _("You took {data} data from {card}."), _("{name} took {data} data from {card}.")
        case ev.Restocked(cubes=n, relief=True):
            yours = ngettext(
                "{card} gained {n} cube, as no data was within your reach.",
                "{card} gained {n} cubes, as no data was within your reach.",
                n,
            )
            return yours, ngettext(
                "{card} gained {n} cube, as no data was within {name}’s reach.",
                "{card} gained {n} cubes, as no data was within {name}’s reach.",
                n,
            )
        case ev.Restocked(cubes=n):
            return ngettext("{card} gained {n} cube.", "{card} gained {n} cubes.", n)
        case ev.Gained(relief=True):
            yours = _("You gained {data} data, as none was within reach.")
            return yours, _("{name} gained {data} data, as none was within reach.")
        case ev.Gained():
            return _("You gained {data} data."), _("{name} gained {data} data.")
        case ev.Lost(paid=True):
            return _("You paid {data} data."), _("{name} paid {data} data.")
        case ev.Lost():
            return _("You lost {data} data."), _("{name} lost {data} data.")
        case ev.Discounted():
            yours = _("Your next upload this turn costs {data} less.")
            return yours, _("{name}’s next upload this turn costs {data} less.")
        case ev.ActionsChanged(change=n) if n > 0:
            yours = ngettext("You gained {n} action.", "You gained {n} actions.", n)
            return yours, ngettext("{name} gained {n} action.", "{name} gained {n} actions.", n)
        case ev.ActionsChanged(change=n):
            yours = ngettext("You lost {n} action.", "You lost {n} actions.", -n)
            return yours, ngettext("{name} lost {n} action.", "{name} lost {n} actions.", -n)
        case ev.Triggered():
            return _("You set off {card} ({icon})."), _("{name} set off {card} ({icon}).")
        case ev.Surprised():
            return _("Surprise! You played {card}."), _("Surprise! {name} played {card}.")
        case ev.Played():
            return _("You played {card}."), _("{name} played {card}.")
        case ev.Chose():
            return _("You chose “{option}”."), _("{name} chose “{option}”.")
        case ev.Uploaded():
            yours = _("You uploaded {card} for {cost} data: {count} of 6.")
            return yours, _("{name} uploaded {card} for {cost} data: {count} of 6.")
        case ev.MissionAccomplished():
            yours = _("You completed the mission. “{story}”")
            return yours, _("{name} completed the mission. “{story}”")
        case ev.TimeRanOut():
            return _("Round {round} is over. The most uploads win, and then the most data.")
    return ""


def _fizzled(obstacle: ev.Obstacle) -> tuple[str, str] | str:
    match obstacle:
        case ev.Obstacle.NO_DATA:
            return _("You had no data for {card} to take."), _(
                "{name} had no data for {card} to take."
            )
        case ev.Obstacle.NO_HAND:
            yours = _("You had no hex to discard for {card}.")
            return yours, _("{name} had no hex to discard for {card}.")
        case ev.Obstacle.NO_DISCARDS:
            return _("{card} found nothing to take from the discards.")
        case ev.Obstacle.NO_TARGET:
            return _("{card} found no hex in the galaxy that it could act on.")
        case ev.Obstacle.ONCE_A_TURN:
            return _("{card} gave no more actions, as it does so only once a turn.")
        case ev.Obstacle.NO_ACTIONS:
            yours = _("You had no action left for {card} to take.")
            return yours, _("{name} had no action left for {card} to take.")
        case ev.Obstacle.NO_MOVE:
            yours = _("Nothing was left of your Move for {card} to change.")
            return yours, _("Nothing was left of {name}’s Move for {card} to change.")
        case ev.Obstacle.NO_CUBES:
            return _("{card} found no clear cube to take.")
        case ev.Obstacle.NO_DECK:
            return _("{card} found no hex to draw: the deck and the discards are empty.")
        case ev.Obstacle.NO_SPOT:
            return _("{card} found no spot to move the hex to that keeps the galaxy in one piece.")
        case ev.Obstacle.NO_SAVING:
            return _("{card} gave no discount: only the best one counts, and only in its own turn.")
        case ev.Obstacle.THERE_ALREADY:
            yours = _("Your ship was already where {card} would have put it.")
            return yours, _("{name}’s ship was already where {card} would have put it.")
        case ev.Obstacle.ACTION_SPOILED:
            yours = _("You lost the action, as the Start text of {card} made it impossible.")
            return yours, _(
                "{name} lost the action, as the Start text of {card} made it impossible."
            )
