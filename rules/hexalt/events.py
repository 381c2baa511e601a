"""All that can happen in HEXALT, each with its line in the log."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from rules.core.events import Event, Voice, plural
from rules.hexalt.state import Marble


class Ground(StrEnum):
    """What a marble comes to rest on, as the log tells it."""

    OCEAN = "into the ocean"
    BOAT = "onto a boat"
    REACTOR = "onto a reactor"
    TILE = "onto the next tile"
    TWO_STACK = "onto a 2-stack"
    THREE_STACK = "onto a 3-stack"


# The turn.


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return f"Round {self.round} began."


@dataclass(frozen=True, slots=True)
class LastRoundBegan(RoundBegan):
    def line(self, voice: Voice) -> str:
        return f"Round {self.round} began. It is the last."


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    opens_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    dice: tuple[int, ...]
    moves: int
    """0 if a launch comes first and decides them."""

    def line(self, voice: Voice) -> str:
        moves = f": {plural(self.moves, 'move')}" if self.moves else ""
        return f"{voice.who(self.seat)} rolled {self.dice[0]} and {self.dice[1]}{moves}."


@dataclass(frozen=True, slots=True)
class Waited(Event):
    """A turn ended with no move spent. Each kind says what there was to wait for."""

    cell: int
    stance: ClassVar[str] = "stayed put, and waited for a better chance"

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} {self.stance}."


@dataclass(frozen=True, slots=True)
class HeldHeight(Waited):
    stance: ClassVar[str] = "stayed put, to hold the heights"


@dataclass(frozen=True, slots=True)
class StayedAboard(Waited):
    stance: ClassVar[str] = "stayed aboard, where no push can reach"


@dataclass(frozen=True, slots=True)
class KeptReserve(Waited):
    stance: ClassVar[str] = "kept every marble safe in reserve"


# Boats and marbles.


@dataclass(frozen=True, slots=True)
class Placed(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} placed a marble on the boat."


@dataclass(frozen=True, slots=True)
class Sailed(Event):
    origin: int
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} sailed."


@dataclass(frozen=True, slots=True)
class Unsunk(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} unsank the boat."


@dataclass(frozen=True, slots=True)
class Walked(Event):
    origin: int
    cell: int
    ground: Ground

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} walked {self.ground}."


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    """The pusher went from `origin` to `cell`, and the victim's marble from there to `beyond`."""

    origin: int
    cell: int
    beyond: int
    victim: int
    ground: Ground

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} pushed {voice.whose(self.victim)} marble {self.ground}."


# Building.


@dataclass(frozen=True, slots=True)
class Built(Event):
    cell: int
    height: int

    def line(self, voice: Voice) -> str:
        deed = "built a tile" if self.height == 1 else f"raised a {self.height}-stack"
        return f"{voice.who(self.seat)} {deed}."


@dataclass(frozen=True, slots=True)
class BuiltTwoStack(Built):
    pass


@dataclass(frozen=True, slots=True)
class BuiltThreeStack(Built):
    pass


# Reactors and uranium.


@dataclass(frozen=True, slots=True)
class ReactorBuilt(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} built a reactor."


@dataclass(frozen=True, slots=True)
class UraniumMade(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} reactor made 1 uranium."


@dataclass(frozen=True, slots=True)
class UraniumCollected(Event):
    cell: int
    count: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} collected {self.count} uranium."


@dataclass(frozen=True, slots=True)
class Exalted(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} exalted a marble."


@dataclass(frozen=True, slots=True)
class Primed(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} exalted marble is ready to launch."


@dataclass(frozen=True, slots=True)
class Domed(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} put a dome over a marble."


@dataclass(frozen=True, slots=True)
class DomeLifted(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} dome lifted."


# The launch. The marble is off the board from `Launched` until `Landed` or `Returned`.


@dataclass(frozen=True, slots=True)
class Launched(Event):
    origin: int
    cell: int
    moves: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} launched, with {plural(self.moves, 'move')} to follow."


@dataclass(frozen=True, slots=True)
class LaunchHeld(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} exalted marble had nowhere to land."


@dataclass(frozen=True, slots=True)
class DomeBroken(Event):
    """The seat is the dome's owner."""

    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} dome broke, and saved the marble under it."


@dataclass(frozen=True, slots=True)
class TileShattered(Event):
    cell: int
    height: int
    """What is left of the stack."""

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} launch shattered a tile."


@dataclass(frozen=True, slots=True)
class BoatSunk(Event):
    """The seat is the boat's owner."""

    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} boat sank."


@dataclass(frozen=True, slots=True)
class Landed(Event):
    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} marble landed, and is ordinary again."


@dataclass(frozen=True, slots=True)
class Returned(Event):
    """After a launch that found no footing."""

    cell: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} marble went back to the reserve."


@dataclass(frozen=True, slots=True)
class PutOff(Returned):
    """It was aboard the boat of a player who is going out."""

    def line(self, voice: Voice) -> str:
        whose = voice.whose(self.seat, first=True)
        return f"{whose} marble went back to the reserve, as the boat under it left the game."


# Losses, glory and the end.


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    """The seat is the marble's owner. Each way of losing one has a class of its own."""

    cell: int
    marble: Marble
    fate: ClassVar[str]

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} marble {self.fate}."


@dataclass(frozen=True, slots=True)
class Drowned(Eliminated):
    fate: ClassVar[str] = "was lost to the ocean"


@dataclass(frozen=True, slots=True)
class Overboard(Eliminated):
    fate: ClassVar[str] = "was knocked overboard"


@dataclass(frozen=True, slots=True)
class Crushed(Eliminated):
    fate: ClassVar[str] = "was crushed"


@dataclass(frozen=True, slots=True)
class Overheated(Eliminated):
    fate: ClassVar[str] = "overheated on a reactor"


@dataclass(frozen=True, slots=True)
class GloryWon(Event):
    cell: int
    glory: int
    deed: ClassVar[str]

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} won {self.glory} glory {self.deed}."


@dataclass(frozen=True, slots=True)
class HeightScored(GloryWon):
    deed: ClassVar[str] = "for holding the heights"


@dataclass(frozen=True, slots=True)
class BountyScored(GloryWon):
    deed: ClassVar[str] = "for a rival’s marble"


@dataclass(frozen=True, slots=True)
class KnockedOut(Event):
    cell: int
    """Where the boat was."""

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} had no marble left, and went out of the game."


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    pass


@dataclass(frozen=True, slots=True)
class WonByGlory(GameEnded):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} won by glory."


@dataclass(frozen=True, slots=True)
class WonBySurvival(GameEnded):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} won as the last with a marble."


@dataclass(frozen=True, slots=True)
class TimeRanOut(GameEnded):
    def line(self, voice: Voice) -> str:
        return "The last round ended."
