"""The tutorial, demo, tips and rules of Mission to Planet Hexx."""
