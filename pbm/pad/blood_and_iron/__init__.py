"""What the pad is told of a position in Blood & Iron. The rules answer every question."""
