"""The games in the cabinet. Each declares itself in one module here."""

from game.games.arenas import ACCRETION, VOIDROCK
from game.games.slingshot import SLINGSHOT
from game.games.voyage import VOYAGE
from game.scenes.declaration import boards_of, cabinet_of, rulebook_of

CABINET = cabinet_of([VOYAGE, SLINGSHOT, VOIDROCK, ACCRETION])  # Enter at the title goes to the first
RULEBOOK = rulebook_of(CABINET)
BOARDS = boards_of(CABINET)
