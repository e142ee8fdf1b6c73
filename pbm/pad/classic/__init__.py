"""What the pad is told of a position in a classic game. The rules answer every question."""
