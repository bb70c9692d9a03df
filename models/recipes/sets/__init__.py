"""Set pieces, each built into `tasks/` beside the scene that loads it."""
