"""`/new/`: the form that sets a game up, and the links that fill it in."""
