"""Parts of people and horses, shared by the Spanish and French courts."""
