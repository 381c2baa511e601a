"""The pictures of Mission to Planet Hexx."""
