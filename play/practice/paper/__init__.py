"""Pages to print: a worksheet with its answers, and a box to play with real dice."""
