"""Seats on phones: what each phone is sent, what its taps do, and the codes to join."""
