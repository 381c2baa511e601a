"""Mission to Planet Hexx at the table."""
