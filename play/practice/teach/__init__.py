"""The whiteboard teaches a sum that the teacher chooses, a hint at a time."""
