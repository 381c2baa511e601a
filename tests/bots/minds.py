"""Bots that misbehave, for the bots' process. The question's level says how."""

import os
import sys
import threading
from pathlib import Path

from engine.ai.worker import think


def wayward(question):
    match question.level:
        case "hangs":
            threading.Event().wait()
        case "exits":
            os._exit(3)
        case "raises":
            raise RuntimeError("a fault in the bot")
        case "cheats":
            return "no such action"
        case "first":
            return question.view.actions()[0]
        case "last":
            return question.view.actions()[-1]
    return think(question)


def fails_once(marker, fault, question):
    if not Path(marker).exists():
        Path(marker).touch()
        return wayward(question._replace(level=fault))
    return think(question)


def always(fault, question):
    return wayward(question._replace(level=fault))


def headless(question):
    """Answers legally only if thinking has loaded no graphics."""
    action = think(question)
    return None if {"pygame", "pytmx"} & sys.modules.keys() else action
