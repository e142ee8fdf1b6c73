"""The skeleton that most hex wargames share. Rule numbers are those of docs/classic-rules.md."""
