"""What a rule case of a classic game holds, and how it is laid out, told and judged."""
