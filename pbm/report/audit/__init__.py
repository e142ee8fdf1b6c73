"""Whether the dice of some games look fair, and whom they favoured."""
