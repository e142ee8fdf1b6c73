"""Rule cases: small positions, played through the real rules with given orders and dice."""
