"""What the board draws: its stage, words, buttons and players. Nothing here changes a game."""
