"""A challenge that is won by ending one turn, and ways to change it."""

from pathlib import Path

from engine.challenges.files import load, shipped_challenges
from rules import GAMES

FIXTURE = Path(__file__).parents[1] / "fixtures" / "challenge-format-1.toml"


def edited(folder, *changes, name="mine.toml"):
    """Write the fixture with each old text replaced by the new one that follows it."""
    text = FIXTURE.read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def attempt(path=FIXTURE):
    return load(path).begin(seed=1)


def action(match, verb):
    return next(a for a in match.view(match.actor).actions() if a.verb == verb)


def finished(match, *verbs):
    """Play the first legal action of each verb, and then end turns until the game is over."""
    for verb in verbs:
        match.play(0, action(match, verb))
    while match.actor >= 0:
        match.play(match.actor, action(match, "end"))
    return match


def shipped(name):
    return next(c for key in GAMES for c in shipped_challenges(key) if c.challenge.id == name)
