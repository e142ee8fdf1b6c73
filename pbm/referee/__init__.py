"""The club: its folder and database, and all that the referee does with them."""
