"""Showing the player one of their folders."""

from pathlib import Path

from engine import storage
from scenes.app import App


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        storage.reveal(folder)
    except OSError as error:
        app.scenes.refuse(f"The folder cannot be shown ({error.strerror}). It is {folder}")
