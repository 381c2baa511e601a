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
_WORDS = re.compile(r"[+−]\d+ \S+|\S+(?: [+−]?\d[.,](?!\S))?", re.ASCII)
"""Keeps a signed number on one line with its unit, and a clause's last digit with its word.

As ASCII, it does not break at the no-break spaces that French puts around punctuation.
"""
_RIGHT_TO_LEFT = re.compile(r"([\u0590-\u06ff]+(?:[ \u2005\u200c\u200d]+[\u0590-\u06ff]+)*)")
"""Matches Hebrew and Arabic words, with the spaces between them."""
_NARROWEST = 0.7
"""How far a line may be condensed, as a share of its width."""
_FALLBACK = "Inter-SemiBold"
_SYSTEM_FONTS = (
    # On Linux and Windows, pygame finds a font by its family.
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "notosansarabic"),
    *("microsoftyahei", "malgungothic", "segoeui", "nirmalaui", "leelawadeeui"),
    # On macOS, it finds a font by its file name.
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialhb", "arialunicode"),
    "dejavusans",
)


@lru_cache(maxsize=96)
def _font(file: str, size: int, right_to_left: str) -> Font:
    """`right_to_left` is the code of a right-to-left script, or empty for any other."""
    pygame.font.init()
    font = Font(file, size)
    if right_to_left:
        font.set_script(right_to_left)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def has_glyph(file: str, character: str) -> bool:
    """Compare with the placeholder box that a font draws for every missing character."""
    font = _font(file, 16, "")
    drawn, box = (font.render(c, True, "white") for c in (character, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=4096)
def _file_for(name: str, letters: frozenset[str]) -> str:
    """Return the named font's file, or a fallback if that font lacks some of the letters."""
    files = [str(FOLDER / f"{each}.ttf") for each in (name, _FALLBACK)]
    for file in files:
        if _covers(file, letters):
            return file
    found = (pygame.font.match_font(system) for system in _SYSTEM_FONTS)
    return next((file for file in found if file and _covers(file, letters)), files[0])


def missing_glyphs(text: str) -> set[str]:
    """Return the characters that the app's own fonts cannot draw. Only letters have a fallback."""
    files, fallback = [*map(str, FOLDER.glob("*.ttf"))], [str(FOLDER / f"{_FALLBACK}.ttf")]
    return {
        character
        for character in set(text) - {"\n"}
        if not all(has_glyph(f, character) for f in (fallback if character.isalpha() else files))
    }


def _covers(file: str, letters: frozenset[str]) -> bool:
    try:
        return all(has_glyph(file, letter) for letter in letters)
    except (pygame.error, OSError):
        return False


def _runs(text: str, name: str, size: int) -> list[tuple[Font, str]]:
    """Split a line into runs of one direction, each with its font."""
    if (text := _adjust_spaces(text, name)).isascii():
        return [(_font(_file_for(name, frozenset()), size, ""), text)]
    # A file's name may hold bytes that are not UTF-8, and SDL cannot take their surrogates.
    runs, text = [], text.encode(errors="replace").decode()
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
    factor = _supersampling(size)
    return ceil(sum(font.size(run)[0] for font, run in _runs(text, name, size * factor)) / factor)


def caret_x(text: str, index: int, name: str, size: int) -> int:
    """Return the caret's offset from the left of the line when it is before `text[index]`."""
    for run in _RIGHT_TO_LEFT.finditer(text):
        if run.start() <= index <= run.end():
            right = width(text[: run.end()], name, size)
            return right - width(text[run.start() : index], name, size)
    return width(text[:index], name, size)


def _supersampling(size: int) -> int:
    """Small text is spaced unevenly on whole pixels, so it is rendered larger and scaled down."""
    return 3 if size < 17 else 1


def fitted(text: str, name: str, size: int, room: int, smallest: int) -> tuple[str, int, int]:
    """Return the text, size and width with which a line fits in `room`, unless that is 0.

    The line is first shrunk as far as `smallest`, then condensed, and only then truncated.
    """
    if not room:
        return text, size, width(text, name, size)
    if size > smallest and (natural := width(text, name, size)) > room:
        # Measuring at a new size is slow, so the search starts from an estimate.
        size = max(size * room // natural, smallest)
        while width(text, name, size) <= room and width(text, name, size + 1) <= room:
            size += 1
    while size > smallest and width(text, name, size) > room:
        size -= 1
    if width(text, name, size) * _NARROWEST > room:
        text = text[:room]
        while text and width(text + "…", name, size) > room:
            text = text[:-1].rstrip()
        text += "…"
    return text, size, min(width(text, name, size), room)


@cached
def render(text: str, name: str, size: int, colour: Colour, room: int, smallest: int) -> Surface:
    """Render one line, fitted to `room`."""
    if room:
        text, size, _pixels = fitted(text, name, size, room, smallest)
    factor = _supersampling(size)
    try:
        runs = _runs(text, name, size * factor)
        line = _joined([font.render(run, True, colour) for font, run in runs])
    except pygame.error:  # The text has no width.
        line = shapes.blank((0, 0))
    if not line.width:
        return shapes.blank((1, size))
    natural = ceil(line.width / factor)
    final_size = min(natural, room or natural), round(line.height / factor)
    if final_size == line.size:
        return line
    return pygame.transform.smoothscale(line, final_size)


@lru_cache(maxsize=2048)
def wrapped(text: str, name: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    words = _WORDS.findall(text)
    if any(width(word, name, size) > room for word in words):
        words = words_of(text)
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


def words_of(text: str) -> list[str]:
    """Split text wherever a line may break."""
    return re.findall(r"\S+", text, re.ASCII)


def _fits(line: str, name: str, size: int, room: int) -> bool:
    """Measuring a new line is slow, so use the cached word widths unless the result is close."""
    words = line.split(" ")
    estimate = sum(width(word, name, size) for word in words)
    estimate += (len(words) - 1) * (width("n n", name, size) - width("nn", name, size))
    if line.isascii() and abs(estimate - room) > len(words) * (2 + size / 8):
        return estimate < room
    return width(line, name, size) <= room


def _adjust_spaces(text: str, name: str) -> str:
    text = text.replace("\0", "").replace("\n", " ")
    if name.startswith("Exo"):  # This font's space nearly vanishes after some letters.
        return text.replace(" ", "\u2005")
    # The stem of Inter's 1 stands so far right that it seems to join the next word.
    return text.replace("1 ", "1\u2004") if name.startswith("Inter") else text
