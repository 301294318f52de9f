"""The screens of VoidRock and Accretion."""
