"""Records of everything that can happen in HEXALT."""

from enum import Enum, auto

from rules.core.events import Event
from rules.hexalt.state import Marble


class Ground(Enum):
    """What a marble comes to rest on."""

    OCEAN = auto()
    BOAT = auto()
    REACTOR = auto()
    TILE = auto()
    STACK = auto()


class Stance(Enum):
    """Where a player's marbles were when they ended a turn without moving."""

    IN_RESERVE = auto()
    ABOARD = auto()
    ON_LAND = auto()
    ON_STACK = auto()


class _AtHex(Event):
    cell: int


class RoundBegan(Event):
    round: int
    opens_turn = True


class LastRoundBegan(RoundBegan): ...


class TurnBegan(Event):
    opens_turn = True


class Rolled(Event):
    dice: tuple[int, ...]
    moves: int
    """This is 0 if a launch comes first and decides them."""


class Waited(_AtHex):
    """A turn ended with no move spent."""

    stance: Stance


class Placed(_AtHex): ...


class Unsunk(_AtHex): ...


class Sailed(Event):
    origin: int
    cell: int


class Walked(Event):
    origin: int
    cell: int
    ground: Ground
    height: int


class Pushed(Event):
    """The pusher went from `origin` to `cell`, and the victim's marble from there to `beyond`."""

    origin: int
    cell: int
    beyond: int
    victim: int
    ground: Ground
    height: int
    """The ground and the height are those of `beyond`."""


class Built(_AtHex):
    height: int

    @property
    def label(self) -> str:
        return ("Built", "BuiltTwoStack", "BuiltThreeStack")[self.height - 1]


class ReactorBuilt(_AtHex): ...


class UraniumMade(_AtHex): ...


class UraniumCollected(_AtHex):
    count: int


class Exalted(_AtHex): ...


class Primed(_AtHex):
    """An exalted marble is on its reactor, and will launch next turn."""


class Domed(_AtHex): ...


class DomeLifted(_AtHex): ...


class Launched(Event):
    """The marble is off the board from now until `Landed` or `Returned`."""

    origin: int
    cell: int
    moves: int


class LaunchHeld(_AtHex):
    """No hex in range could be landed on."""


class DomeBroken(_AtHex):
    """The seat is the dome's owner."""


class TileShattered(_AtHex):
    height: int
    """What is left of the stack."""


class BoatSunk(_AtHex):
    """The seat is the boat's owner."""


class Landed(_AtHex): ...


class Returned(_AtHex):
    """A launched marble had nothing to stand on, and went back to the reserve."""


class Stranded(Returned):
    """A marble went back to the reserve because the owner of the boat under it was knocked out."""


class Eliminated(_AtHex):
    """The seat is the marble's owner. Each way of losing a marble is a subclass."""

    marble: Marble


class Drowned(Eliminated): ...


class Overboard(Eliminated): ...


class Crushed(Eliminated): ...


class Overheated(Eliminated): ...


class HeightScored(Event):
    earners: tuple[tuple[int, int], ...]
    """The hex of each marble that scored, with the glory that it won."""

    @property
    def glory(self) -> int:
        return sum(glory for _, glory in self.earners)


class BountyScored(_AtHex):
    glory: int


class KnockedOut(_AtHex):
    """The hex is where the seat's boat was."""


class GameEnded(Event): ...


class WonByGlory(GameEnded): ...


class WonBySurvival(GameEnded): ...


class TimeRanOut(GameEnded): ...
