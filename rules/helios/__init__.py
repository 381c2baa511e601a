"""Helios Expanse: programme five cards a round, then watch them run."""
