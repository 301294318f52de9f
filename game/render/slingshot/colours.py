"""Slingshot's colours. Mint is where to go, red is what kills, and amber is the finish and speed."""

from game.render.theme import Colour
from game.sim.slingshot.medals import Medal

MINT: Colour = (84, 255, 208)
ICE: Colour = (176, 208, 255)
RED: Colour = (255, 84, 84)
AMBER: Colour = (255, 186, 72)

MEDALS: dict[Medal, Colour] = {
    Medal.NONE: (96, 104, 122),
    Medal.BRONZE: (226, 146, 92),
    Medal.SILVER: (206, 216, 232),
    Medal.GOLD: (255, 210, 74),
    Medal.PHOTON: (206, 158, 255),
}
OWN_GHOST: Colour = (126, 200, 255)
FRIEND_GHOST: Colour = (255, 150, 200)
