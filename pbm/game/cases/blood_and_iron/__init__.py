"""What a rule case of Blood & Iron holds, and how it is laid out, told and judged."""
