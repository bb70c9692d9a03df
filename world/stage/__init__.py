"""One run's state, and the scene's public face."""
