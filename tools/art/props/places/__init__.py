"""The places of the tour, a file for each. On their walls, 100 units are the wall's height."""
