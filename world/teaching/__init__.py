"""For the teacher: marking a class, and files to hand in."""
