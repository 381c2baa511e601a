"""Dialogs, art and wording that both the menus and the table use."""
