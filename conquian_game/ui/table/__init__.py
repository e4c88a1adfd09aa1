"""The table: where cards lie, how they move and what players do with them."""
