"""Mission to Planet Hexx: build a galaxy, gather its data, and upload a story."""
