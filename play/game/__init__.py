"""The box at `/`, and the form at `/new/` that starts a game."""
