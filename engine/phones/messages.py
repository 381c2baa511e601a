"""The JSON messages between a phone's page and the server. Each has its kind in `type`."""

from typing import Annotated

from msgspec import Meta, Struct, json

from rules.core.language import shown

encode = json.Encoder(enc_hook=lambda text: str(shown(text))).encode
"""It translates any marked text, so call it while speaking the phone's language."""
_Secret = Annotated[str, Meta(pattern=r"\A[\w-]{16,64}\Z")]

# From the phone.


class Hello(Struct, tag="hello"):
    """The first message on each connection."""

    token: Annotated[str, Meta(max_length=64)]
    device: _Secret
    """A random key that the phone keeps. Once it has claimed a seat, the token alone is useless."""
    languages: tuple[str, ...]
    """Language tags, the preferred one first."""


class Tap(Struct, tag="tap"):
    question: int
    """The feed's `question`, so that a late or repeated tap cannot answer the next one."""
    option: int


class Ping(Struct, tag="ping"):
    """It is sent straight back, since a page cannot otherwise tell that the network has gone."""


# To the phone.


class Welcome(Struct, tag="welcome"):
    language: str
    languages: dict[str, str]
    """The name of each language that may be chosen, by its tag."""
    words: dict[str, str]


class Picture(Struct, tag="picture"):
    title: str
    """The title of the cards that show it."""
    url: str
    """A data URL. Art has no address of its own, so the server serves nothing but the page."""


class Button(Struct):
    option: int
    label: str
    warning: str = ""
    minor: bool = False


class Note(Struct):
    text: str
    tone: str = ""
    """Empty, "good" or "warning"."""


class Card(Struct):
    title: str
    colour: str
    tag: str
    text: list[Note]
    details: list[Note]
    dimmed: bool
    chosen: bool
    buttons: list[Button]


class Group(Struct):
    title: str
    cards: list[Card]


class Feed(Struct, tag="feed"):
    """Everything that the page shows. Each feed replaces the last."""

    game: str
    name: str
    colours: dict[str, str]
    question: int
    asked: bool
    prompt: str
    advice: str
    groups: list[Group]
    buttons: list[Button]
    log: list[str]


class Goodbye(Struct, tag="goodbye"):
    """The page shows the text, and does not reconnect by itself."""

    text: str
    retry: bool = False
    """Whether connecting again could help."""
