"""Bakes the pulp-comic art and the sound of Mission to Planet Hexx."""
