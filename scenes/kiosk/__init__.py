"""Convention mode: an attract loop, visits that reset themselves, and a panel for staff."""
