"""The picture of VoidRock and Accretion: line art, in the board's own px."""
