"""The pulp-comic art of Mission to Planet Hexx."""
