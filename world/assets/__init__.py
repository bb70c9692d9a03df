"""Meshes, pictures, fonts and sounds, as plain arrays."""
