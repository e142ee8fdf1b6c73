"""Rule sets: pure code that knows no mail, file, clock or database."""
