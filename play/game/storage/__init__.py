"""Where games are kept: in the session, and in the household's tables."""
