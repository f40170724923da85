"""The review of a finished round, the odds and the guide."""
