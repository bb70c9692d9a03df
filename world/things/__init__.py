"""Things: thin fronts that check their arguments, and hand motions to their actors."""
