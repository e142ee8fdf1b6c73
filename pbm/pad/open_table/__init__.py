"""What the pad is told of an open table."""
