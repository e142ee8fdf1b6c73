"""The open table: signed, ordered, provable play of any board game, with none of its rules."""
