"""The stock market: its trading days, and the volumes in a price history."""
