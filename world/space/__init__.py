"""Where things are and how they move: poses, motions, boxes and rays. It needs no graphics."""
