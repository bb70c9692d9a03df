"""The window, both renderers, the overlay and sound. Drawing only ever reads the scene."""
