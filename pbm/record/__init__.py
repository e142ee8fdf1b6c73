"""A game's public history: its entries, their chain of hashes, and receipts."""
