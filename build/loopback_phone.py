"""A phone for the click-through: it reads a code from a screenshot, and joins over loopback."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pygame
import zxingcpp
from PIL import Image
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

_TIMEOUT = 60
_FILES = ("", "phone.css", "phone.js", "heading.ttf")


def scan(screen: pygame.Surface) -> str:
    """Return the text of a code on the screen, or an empty string if there is none."""
    picture = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
    return next((code.text for code in zxingcpp.read_barcodes(picture)), "")


def is_served(url: str) -> bool:
    """Return whether the page and all of its files can be fetched."""
    origin, opener = url.partition("/#")[0], build_opener(ProxyHandler({}))
    assert origin.startswith("http://127.0.0.1:"), "The code does not lead to this computer."
    try:
        return all(opener.open(f"{origin}/{file}", timeout=_TIMEOUT).read() for file in _FILES)
    except (URLError, ConnectionError):
        return False


@contextmanager
def joined(url: str) -> Iterator[ClientConnection]:
    assert is_served(url), "The package does not serve the page."
    origin, token = url.split("/#")
    address = origin.replace("http", "ws") + "/seat"
    with connect(address, origin=Origin(origin), proxy=None, max_queue=None) as phone:
        hello = {"type": "hello", "token": token, "device": secrets.token_hex(8), "languages": []}
        phone.send(json.dumps(hello))
        yield phone


def read_until(phone: ClientConnection, kind: str) -> Any:
    while (message := json.loads(phone.recv(_TIMEOUT)))["type"] != kind:
        pass
    return message


def choose_a_card(phone: ClientConnection) -> None:
    while not (feed := read_until(phone, "feed"))["asked"]:
        pass
    assert read_until(phone, "picture")["url"].startswith("data:image/")
    option = feed["groups"][0]["cards"][0]["buttons"][0]["option"]
    phone.send(json.dumps({"type": "tap", "question": feed["question"], "option": option}))
