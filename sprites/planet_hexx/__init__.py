"""Mission to Planet Hexx's pictures, and the measures that baking and drawing them agree on."""
