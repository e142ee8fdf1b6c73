"""The order pad: a page on which orders are clicked and signed, and what it is told."""
