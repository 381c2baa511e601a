"""HEXALT: sail to the island, build it up, and push or crush your rivals off it."""
