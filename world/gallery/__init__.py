"""The gallery's classes, and their gaits."""
