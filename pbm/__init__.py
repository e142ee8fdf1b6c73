"""A referee for board wargames played by mail."""
