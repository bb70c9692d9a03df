"""The Arduino Uno: its parts, its compiler, an emulated chip, and a real one over serial."""
