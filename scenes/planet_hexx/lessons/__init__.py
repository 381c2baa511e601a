"""What Mission to Planet Hexx gives the teacher."""
