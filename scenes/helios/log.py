"""The sentences of the log and of the review."""

from collections.abc import Sequence

from rules.core.events import Event
from rules.core.language import _, ngettext, shown
from rules.helios import events
from rules.helios.cards import Card
from rules.helios.contract import HeliosView
from rules.helios.events import Obstacle
from rules.helios.levels import WEAPONS_ENGINEERING
from scenes.core.choices import Plan
from scenes.core.log import GameLog


class HeliosLog(GameLog[HeliosView]):
    def sentence(self, event: Event) -> str:
        match event:
            case events.RoundBegan(round=number):
                return _("Round {number} began.").format(number=number)
            case events.InitiativeSet(order=order):
                return _("Order of play: {names}.").format(names=", ".join(self._names(order)))
            case events.OperationsBegan():
                return _("The stack began to run.")
            case events.GameEnded(supreme=best):
                message = _("The game ended. Technological Supremacy went to {names}.")
                return message.format(names=self.voice.all_of(best))
        return self._word(event, review=False)

    def move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        sentences = [text for event in events if (text := self._word(event, review=True))]
        return sentences or [_("Passed up the chance.")]

    def _names(self, seats: Sequence[int]) -> list[str]:
        voice = self.voice
        return [_("you") if seat == voice.listener else shown(voice.names[seat]) for seat in seats]

    def _word(self, event: Event, *, review: bool) -> str:
        """An event is worded for its own seat, for others, and briefly for the review."""
        brief = yours = theirs = at_you = ""
        target: int | None = None
        values: dict[str, object] = {}
        match event:
            case events.FactionTaken(faction=faction):
                values = {"faction": faction.title}
                brief = _("Took command of {faction}.")
                yours = _("You took command of {faction}.")
                theirs = _("{name} took command of {faction}.")
            case events.Played(card=Card.RUSE):
                brief = _("Stacked Ruse itself, to name a card later.")
                yours = _("You stacked Ruse itself, to name a card later.")
                theirs = _("{name} stacked Ruse itself, to name a card later.")
            case events.Played(card=Card.HIDDEN):
                theirs = _("{name} stacked a card face down.")
            case events.Played(face_down=True):
                brief = _("Stacked {card} face down.")
                yours = _("You stacked {card} face down.")
                theirs = _("{name} stacked {card} face down.")
            case events.Played():
                brief = _("Stacked {card}.")
                yours = _("You stacked {card}.")
                theirs = _("{name} stacked {card}.")
            case events.Reconnoitred(cards=n):
                values = {"n": n}
                brief = ngettext("Used Recon: {n} card.", "Used Recon: {n} cards.", n)
                yours = ngettext(
                    "You spent a turn on Recon: {n} card.",
                    "You spent a turn on Recon: {n} cards.",
                    n,
                )
                theirs = ngettext(
                    "{name} spent a turn on Recon: {n} card.",
                    "{name} spent a turn on Recon: {n} cards.",
                    n,
                )
            case events.Passed():
                brief = _("Had no card to play.")
                yours = _("You had no card to play.")
                theirs = _("{name} had no card to play.")
            case events.CardTurned(was_hidden=True):
                yours = _("Your face-down card was {card}.")
                theirs = _("{name}’s face-down card was {card}.")
            case events.CardNamed(sixth=True):
                brief = _("Played {card} as a sixth action.")
                yours = _("You played {card} as a sixth action.")
                theirs = _("{name} played {card} as a sixth action.")
            case events.CardNamed():
                brief = _("Played {card} in place of Ruse.")
                yours = _("You played {card} in place of Ruse.")
                theirs = _("{name} played {card} in place of Ruse.")
            case events.Fizzled():
                values = {"reason": _reason(event)}
                yours = _("Your {card} fizzled: {reason}.")
                theirs = _("{name}’s {card} fizzled: {reason}.")
            case events.Declined():
                brief = _("Let {card} go unused.")
                yours = _("You let {card} go unused.")
                theirs = _("{name} let {card} go unused.")
            case events.Rose(card=Card.TRAINING):
                brief = _("Trained: Military {old} to {new}.")
                yours = _("You trained: Military {old} to {new}.")
                theirs = _("{name} trained: Military {old} to {new}.")
            case events.Rose(card=Card.RESEARCH):
                brief = _("Researched: Tech {old} to {new}.")
                yours = _("You researched: Tech {old} to {new}.")
                theirs = _("{name} researched: Tech {old} to {new}.")
            case events.Rose(track=track):
                values = {"track": track.short}
                brief = _("Learned from a neighbour: {track} {old} to {new}.")
                yours = _("You learned from a neighbour: {track} {old} to {new}.")
                theirs = _("{name} learned from a neighbour: {track} {old} to {new}.")
            case events.Jettisoned(card=Card.HIDDEN):
                theirs = _("{name} jettisoned a card for +1 movement.")
            case events.Jettisoned():
                brief = _("Jettisoned {card} for +1 movement.")
                yours = _("You jettisoned {card} for +1 movement.")
                theirs = _("{name} jettisoned {card} for +1 movement.")
            case events.Flew(sector=str()):
                brief = _("Flew to {sector}.")
                yours = _("You flew to {sector}.")
                theirs = _("{name} flew to {sector}.")
            case events.Flew(path=path):
                values = {"n": (n := len(path) - 1)}
                brief = ngettext("Flew {n} hex.", "Flew {n} hexes.", n)
                yours = ngettext("You flew {n} hex.", "You flew {n} hexes.", n)
                theirs = ngettext("{name} flew {n} hex.", "{name} flew {n} hexes.", n)
            case events.Stayed():
                brief = _("Stayed put.")
                yours = _("You stayed put.")
                theirs = _("{name} stayed put.")
            case events.Broadsided(target=target):
                brief = _("Broadsided {target}.")
                yours = _("You broadsided {target}.")
                theirs = _("{name} broadsided {target}.")
                at_you = _("{name} broadsided you.")
            case events.Blasted(target=target, damaged=True):
                brief = _("Blasted {target}: 1 Damage.")
                yours = _("You blasted {target}: 1 Damage.")
                theirs = _("{name} blasted {target}: 1 Damage.")
                at_you = _("{name} blasted you: 1 Damage.")
            case events.Blasted(target=target):
                brief = _("Blasted {target}: no Damage cards are left.")
                yours = _("You blasted {target}: no Damage cards are left.")
                theirs = _("{name} blasted {target}: no Damage cards are left.")
                at_you = _("{name} blasted you: no Damage cards are left.")
            case events.Pushed(target=target, path=path):
                values = {"n": (n := len(path) - 1)}
                brief = ngettext(
                    "Pushed {target}’s ship {n} hex.", "Pushed {target}’s ship {n} hexes.", n
                )
                yours = ngettext(
                    "You pushed {target}’s ship {n} hex.",
                    "You pushed {target}’s ship {n} hexes.",
                    n,
                )
                theirs = ngettext(
                    "{name} pushed {target}’s ship {n} hex.",
                    "{name} pushed {target}’s ship {n} hexes.",
                    n,
                )
                at_you = ngettext(
                    "{name} pushed your ship {n} hex.", "{name} pushed your ship {n} hexes.", n
                )
            case events.Settled():
                brief = _("Settled in {sector}: +{points} VP.")
                yours = _("You settled in {sector}: +{points} VP.")
                theirs = _("{name} settled in {sector}: +{points} VP.")
            case events.Invaded(defender=target, attack=attack, defence=defence):
                values = {"attack": attack.total, "defence": defence.total}
                brief = _("Invaded {target}’s colony, {attack} against {defence}.")
                yours = _("You invaded {target}’s colony, {attack} against {defence}.")
                theirs = _("{name} invaded {target}’s colony, {attack} against {defence}.")
                at_you = _("{name} invaded your colony, {attack} against {defence}.")
            case events.Braced(held=True):
                brief = _("Spent Invasion to defend at {defence}, and the colony held.")
                yours = _("You spent Invasion to defend at {defence}, and the colony held.")
                theirs = _("{name} spent Invasion to defend at {defence}, and the colony held.")
            case events.Braced():
                brief = _("Spent Invasion to defend at {defence}, which was not enough.")
                yours = _("You spent Invasion to defend at {defence}, which was not enough.")
                theirs = _("{name} spent Invasion to defend at {defence}, which was not enough.")
            case events.Retreated():
                brief = _("Spent Invasion to retreat to the next planet.")
                yours = _("You spent Invasion to retreat to the next planet.")
                theirs = _("{name} spent Invasion to retreat to the next planet.")
            case events.ColonyLost(cornered=True):
                yours = _("You lost a colony, with no free planet to retreat to: −{points} VP.")
                theirs = _("{name} lost a colony, with no free planet to retreat to: −{points} VP.")
            case events.ColonyLost(unarmed=True):
                yours = _("You lost a colony, with no Invasion card to retreat: −{points} VP.")
            case events.ColonyLost():
                brief = _("Lost a colony: −{points} VP.")
                yours = _("You lost a colony: −{points} VP.")
                theirs = _("{name} lost a colony: −{points} VP.")
            case _:
                return ""
        if "card" in vars(event):
            values["card"] = vars(event)["card"].title
        yours = brief if review and brief else yours
        if target is None:
            return self.say(event, yours, theirs, **values)
        return self.say_against(event, target, yours, theirs, at_you, **values)


def _reason(event: events.Fizzled) -> str:
    return {
        Obstacle.NO_SHIP: _("the nearest ship was {faced} hexes away, and the range is {had}"),
        Obstacle.SHIELDS: _("every ship in range had shields"),
        Obstacle.NO_CUBE: _("no cube was left to place"),
        Obstacle.NO_PLANET: _("the ship was not on a planet"),
        Obstacle.NO_FREE_PLANET: _("no free planet was under or next to the ship"),
        Obstacle.SETTLED: _("the planet was already settled"),
        Obstacle.NO_COLONY: _("no rival colony was within reach"),
        Obstacle.TOO_STRONG: _("an attack of {had} does not beat a defence of {faced}"),
        Obstacle.TOP_LEVEL: _("the track was at its top level"),
        Obstacle.CAPPED: _("Military is capped until Technology {level}"),
    }[event.obstacle].format(level=WEAPONS_ENGINEERING, had=event.had, faced=event.faced)
