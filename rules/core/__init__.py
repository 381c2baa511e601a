"""What every game's rules are built from: the contract, events, steps and hex geometry."""
