"""Measuring, wrapping and rendering text, in real pixels."""

import re
from functools import lru_cache
from math import ceil
from pathlib import Path

import pygame
from pygame import Font, Surface

from sprites import shapes
from sprites.cache import cached
from sprites.shapes import Colour

FOLDER = Path(__file__).parents[2] / "fonts"
_WORDS = re.compile(r"[+−]\d+ \S+|\S+(?: [+−]?\d[.,](?!\S))?")
"""A signed number stays on one line with its unit, and a clause's last digit with its word."""
_RIGHT_TO_LEFT = re.compile(r"([\u0590-\u06ff]+(?:[ \u2005\u200c\u200d]+[\u0590-\u06ff]+)*)")
"""Hebrew and Arabic words, with the spaces between them."""
_PLAIN = "Inter-SemiBold"
_SYSTEM_FONTS = (
    # Linux and Windows, where pygame knows a font by its family.
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "notosansarabic"),
    *("microsoftyahei", "malgungothic", "segoeui", "nirmalaui", "leelawadeeui"),
    # macOS, where it knows a font by the name of its file.
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialhb", "arialunicode"),
    "dejavusans",
)


@lru_cache(maxsize=96)
def _font(file: str, size: int, right_to_left: str) -> Font:
    """`right_to_left` is the code of a script that runs that way, or empty."""
    pygame.font.init()
    font = Font(file, size)
    if right_to_left:
        font.set_script(right_to_left)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _shipped(name: str, size: int) -> Font:
    return _font(str(FOLDER / f"{name}.ttf"), size, "")


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    """A font draws each character that it lacks as the same box."""
    font = _font(file, 16, "")
    drawn, box = (font.render(c, True, "white") for c in (character, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=4096)
def _file_for(name: str, letters: frozenset[str]) -> str:
    """The named font if it has these letters, or else one that does: names come in any script."""
    files = [str(FOLDER / f"{each}.ttf") for each in (name, _PLAIN)]
    for file in files:
        if _covers(file, letters):
            return file
    found = (pygame.font.match_font(system) for system in _SYSTEM_FONTS)
    return next((file for file in found if file and _covers(file, letters)), files[0])


def _covers(file: str, letters: frozenset[str]) -> bool:
    try:
        return all(_has(file, letter) for letter in letters)
    except (pygame.error, OSError):
        return False


def _runs(text: str, name: str, size: int) -> list[tuple[Font, str]]:
    """A line's parts, each with its font. A font sets text in one direction only."""
    if (text := _spelled(text, name)).isascii():
        return [(_shipped(name, size), text)]
    runs = []
    for index, run in enumerate(_RIGHT_TO_LEFT.split(text)):
        if run:
            file = _file_for(name, frozenset(c for c in run if c.isalpha() and c > "~"))
            script = "" if index % 2 == 0 else "Hebr" if run < "\u0600" else "Arab"
            runs.append((_font(file, size, script), run))
    return runs


def _joined(parts: list[Surface]) -> Surface:
    if len(parts) == 1:
        return parts[0]
    line, x = shapes.blank((sum(p.width for p in parts), max(p.height for p in parts))), 0
    for part in parts:
        x = line.blit(part, (x, (line.height - part.height) // 2)).right
    return line


@lru_cache(maxsize=8192)
def width(text: str, name: str, size: int) -> int:
    fine = _fineness(size)
    return ceil(sum(font.size(run)[0] for font, run in _runs(text, name, size * fine)) / fine)


def caret_x(text: str, index: int, name: str, size: int) -> int:
    """How far from the left of a line the caret stands when it is before `text[index]`."""
    for run in _RIGHT_TO_LEFT.finditer(text):
        if run.start() <= index <= run.end():
            right = width(text[: run.end()], name, size)
            return right - width(text[run.start() : index], name, size)
    return width(text[:index], name, size)


def _fineness(size: int) -> int:
    """Small type snaps to whole pixels and spaces unevenly, so it is set large and shrunk."""
    return 3 if size < 17 else 1


@cached
def render(text: str, name: str, size: int, colour: Colour, room: int, smallest: int) -> Surface:
    """One line. If `room` is not 0, it shrinks as far as `smallest` and is then cut to fit."""
    while room and size > smallest and width(text, name, size) > room:
        size -= 1
    if room and width(text, name, size) > room:
        text = text[:room]
        while text and width(text + "…", name, size) > room:
            text = text[:-1].rstrip()
        text += "…"
    fine = _fineness(size)
    try:
        runs = _runs(text, name, size * fine)
        line = _joined([font.render(run, True, colour) for font, run in runs])
    except pygame.error:  # it has no width
        line = shapes.blank((0, 0))
    if not line.width:
        return shapes.blank((1, size))
    if fine == 1:
        return line
    return pygame.transform.smoothscale(line, (ceil(line.width / fine), round(line.height / fine)))


@lru_cache(maxsize=2048)
def wrapped(text: str, name: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    words = _WORDS.findall(text)
    if any(width(word, name, size) > room for word in words):
        words = text.split()
    for word in words:
        if lines and _fits(f"{lines[-1]} {word}", name, size, room):
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word if width(word, name, size) > room else [word]:
            if lines[-1] and width(lines[-1] + letter, name, size) > room:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def _fits(line: str, name: str, size: int, room: int) -> bool:
    """Measuring a new line is slow, and the sum of its words' widths is seldom in doubt."""
    words = line.split(" ")
    guess = sum(width(word, name, size) for word in words)
    guess += (len(words) - 1) * (width("n n", name, size) - width("nn", name, size))
    if line.isascii() and abs(guess - room) > len(words) * (2 + size / 8):
        return guess < room
    return width(line, name, size) <= room


def _spelled(text: str, name: str) -> str:
    text = text.replace("\0", "").replace("\n", " ")
    if name.startswith("Exo"):  # its own space is kerned almost shut after some letters
        return text.replace(" ", "\u2005")
    # The stem of Inter's 1 stands so far right that it seems to join the next word.
    return text.replace("1 ", "1\u2004") if name.startswith("Inter") else text
