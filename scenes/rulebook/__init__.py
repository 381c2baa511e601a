"""The rules in the app: their Markdown, their pages and their galleries."""
