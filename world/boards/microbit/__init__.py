"""The micro:bit as a thing in the scene."""
