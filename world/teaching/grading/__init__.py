"""Marking a class: finding each student's script, testing it in a process of its own, and reporting."""
