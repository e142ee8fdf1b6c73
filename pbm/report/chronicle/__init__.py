"""A whole game as one booklet or one page, made from its record alone."""
