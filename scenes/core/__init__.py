"""What every game's scenes are built from, and the interfaces that they implement."""
