"""VoidRock, and Accretion, which is VoidRock with black holes in it."""
