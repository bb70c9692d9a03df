"""The cave game as a Scratch 3 project. Start reading at `cave.py`."""
