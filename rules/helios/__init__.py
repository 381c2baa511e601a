"""Helios Expanse: players stack five cards each round, and then the cards run in order."""
