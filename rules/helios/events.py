"""All that can happen in Helios Expanse, each with its line in the log."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from rules.core.events import Event, Voice, plural
from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.levels import Track, unlocks


@dataclass(frozen=True, slots=True)
class InitiativeSet(Event):
    order: tuple[int, ...]

    def line(self, voice: Voice) -> str:
        return f"Order of play: {', '.join(map(voice.whom, self.order))}."


@dataclass(frozen=True, slots=True)
class FactionTaken(Event):
    faction: Faction

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took command of {self.faction.title}."


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return f"Round {self.round} began."


@dataclass(frozen=True, slots=True)
class Drew(Event):
    card: Card

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=Card.HIDDEN)


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card
    face_down: bool
    scanned_by: tuple[int, ...] = ()

    def seen_by(self, seat: int) -> Event:
        hidden = self.face_down and seat != self.seat and seat not in self.scanned_by
        return replace(self, card=Card.HIDDEN) if hidden else self

    def line(self, voice: Voice) -> str:
        who = voice.who(self.seat)
        if self.card is Card.RUSE:
            return f"{who} stacked Ruse itself, to name a card later."
        card = "a card" if self.card is Card.HIDDEN else self.card.title
        return f"{who} stacked {card}{' face down' if self.face_down else ''}."


@dataclass(frozen=True, slots=True)
class Reconnoitred(Event):
    cards: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} used Recon: {plural(self.cards, 'card')}."


@dataclass(frozen=True, slots=True)
class Passed(Event):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} had no card to play."


@dataclass(frozen=True, slots=True)
class OperationsBegan(Event):
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return "The stack began to run."


@dataclass(frozen=True, slots=True)
class CardTurned(Event):
    card: Card
    was_hidden: bool
    opens_turn: ClassVar[bool] = True

    @property
    def reveals(self) -> bool:
        return self.was_hidden

    def line(self, voice: Voice) -> str | None:
        if not self.was_hidden:
            return None
        return f"{voice.whose(self.seat, first=True)} face-down card was {self.card.title}."


@dataclass(frozen=True, slots=True)
class CardNamed(Event):
    """Ganymede's card from the hand, or the Emirates' sixth action from the deck."""

    card: Card
    sixth: bool

    def line(self, voice: Voice) -> str:
        how = "as a sixth action" if self.sixth else "in place of Ruse"
        return f"{voice.who(self.seat)} played {self.card.title} {how}."


@dataclass(frozen=True, slots=True)
class Fizzled(Event):
    card: Card
    found: str

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} {self.card.title} found {self.found}."


@dataclass(frozen=True, slots=True)
class Declined(Event):
    card: Card

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} let {self.card.title} go unused."


@dataclass(frozen=True, slots=True)
class Rose(Event):
    track: Track
    old: int
    new: int
    card: Card

    @property
    def unlocked(self) -> list[str]:
        passed = range(self.old + 1, self.new + 1)
        return [gain for level in passed for gain in unlocks(self.track, level)]

    def line(self, voice: Voice) -> str:
        deed = {Card.TRAINING: "trained", Card.RESEARCH: "researched"}.get(
            self.card, "learned from a neighbour"
        )
        return f"{voice.who(self.seat)} {deed}: {self.track.short} {self.old} to {self.new}."


@dataclass(frozen=True, slots=True)
class Jettisoned(Event):
    card: Card

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=Card.HIDDEN)

    def line(self, voice: Voice) -> str:
        card = "a card" if self.card is Card.HIDDEN else self.card.title
        return f"{voice.who(self.seat)} jettisoned {card} for +1 movement."


@dataclass(frozen=True, slots=True)
class Flew(Event):
    path: tuple[int, ...]
    cost: int
    sector: str | None
    """Where it lands, if on a planet."""

    def line(self, voice: Voice) -> str:
        far = plural(len(self.path) - 1, "hex", "hexes")
        return f"{voice.who(self.seat)} flew {f'to {self.sector}' if self.sector else far}."


@dataclass(frozen=True, slots=True)
class Stayed(Event):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} stayed put."


@dataclass(frozen=True, slots=True)
class Broadsided(Event):
    target: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} broadsided {voice.whom(self.target)}."


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    target: int
    source: int
    damaged: bool

    def line(self, voice: Voice) -> str:
        result = "1 Damage" if self.damaged else "no Damage cards are left"
        return f"{voice.who(self.seat)} blasted {voice.whom(self.target)}: {result}."


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    target: int
    path: tuple[int, ...]

    def line(self, voice: Voice) -> str:
        far = plural(len(self.path) - 1, "hex", "hexes")
        return f"{voice.who(self.seat)} pushed {voice.whose(self.target)} ship {far}."


@dataclass(frozen=True, slots=True)
class Settled(Event):
    planet: int
    sector: str
    points: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} settled in {self.sector}: +{self.points} VP."


class Strength(NamedTuple):
    """One side's sum in an invasion."""

    military: int
    bonuses: tuple[tuple[int, str], ...] = ()

    @property
    def total(self) -> int:
        return self.military + sum(bonus for bonus, _ in self.bonuses)

    def __str__(self) -> str:
        parts = "".join(f" + {bonus} {cause}" for bonus, cause in self.bonuses)
        return f"{self.total} ({self.military}{parts})" if parts else str(self.total)


@dataclass(frozen=True, slots=True)
class Invaded(Event):
    defender: int
    source: int
    planet: int
    attack: Strength
    defence: Strength

    def line(self, voice: Voice) -> str:
        return (
            f"{voice.who(self.seat)} invaded {voice.whose(self.defender)} colony, "
            f"{self.attack.total} against {self.defence.total}."
        )


@dataclass(frozen=True, slots=True)
class Braced(Event):
    planet: int
    defence: int
    held: bool

    def line(self, voice: Voice) -> str:
        result = "and the colony held" if self.held else "which was not enough"
        return f"{voice.who(self.seat)} spent Invasion to defend at {self.defence}, {result}."


@dataclass(frozen=True, slots=True)
class Retreated(Event):
    planet: int
    refuge: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} spent Invasion to retreat to the next planet."


@dataclass(frozen=True, slots=True)
class ColonyLost(Event):
    planet: int
    points: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} lost a colony: −{self.points} VP."


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    supreme: tuple[int, ...]
    opens_turn: ClassVar[bool] = True

    @property
    def reveals(self) -> bool:
        return True

    def line(self, voice: Voice) -> str:
        return f"The game ended. Technological Supremacy went to {voice.all_of(self.supreme)}."
