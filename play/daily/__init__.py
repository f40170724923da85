"""Today's box: one round a day, on the same dice for everyone."""
