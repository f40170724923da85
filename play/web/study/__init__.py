"""Getting better: the verdict, the review, the record of skill and the puzzles."""
