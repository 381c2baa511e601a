"""The screens of Mission to Planet Hexx."""
