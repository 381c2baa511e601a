"""Bakes the art of Helios Expanse."""
