"""A seeded player with too many hands. It explores by what `state()` shows, and knows no screen by name."""

import json
import pkgutil
import random
from collections import Counter, defaultdict
from importlib import import_module

import game.scenes
from game.input.bindings import FIXED_KEYS
from game.input.events import (
    Focus,
    Gamepad,
    Key,
    LeftFullscreen,
    Phase,
    Pointer,
    Resized,
    Shortcut,
    Typed,
    Unplugged,
    Wheel,
)
from game.scenes.scene import Scene
from game.settings import DEFAULT_KEYS

KEYS = [*FIXED_KEYS, *DEFAULT_KEYS.values(), "Backspace", "Delete", "ShiftLeft", "MetaLeft", "KeyQ", ""]
TEXTS = ["", " ", "Ada", "Жук 中文 😀", "\u202e\0<b>", "\ud83d", "W" * 300]
SIZES = [(96, 54), (130, 54), (96, 72), (54, 96)]
FINGERS = [None, 1, 2, 3]
FLAILING = 0.2  # share of its turns
DEEPEST = 7  # scenes; a race leads to a replay, and that to a race, for ever
FORESIGHT = 6  # moves
PLAY, PLAY_ON, PAUSE = 16, 400, object()  # its moves where there are no widgets; the first two count frames


def every_screen():
    """Each class of scene that no other is built on."""
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)

    def leaves(base):
        built_on = [each for each in base.__subclasses__() if each.__module__.startswith("game.")]
        return set().union(*map(leaves, built_on)) if built_on else {base}

    return leaves(Scene)


class Monkey:
    def __init__(self, rig, seed, files):
        """`files` are what it may drop on the game."""
        self.flailed_on = Counter()  # turns, by class of scene
        self._rig = rig
        self._dice = random.Random(seed)
        self._files = files
        self._leads = defaultdict(dict)  # by place and move, the place that it last led to
        self._tried = Counter()  # by class of scene and move
        self._in_vain = Counter()  # by place and move, since it last tried anything new

    def take_turn(self):
        app, place = self._rig.app, self._place
        screen, state = place[-1], json.loads(json.dumps(app.state()))
        moves = list(state.get("widgets") or [PLAY, PLAY_ON, PAUSE])
        self._leads[place] = {move: self._leads[place].get(move) for move in moves}
        if app.host.window.size != SIZES[0]:  # the rig's clicks do not allow for black bars
            self._rig.send(Resized(*SIZES[0]))
        elif len(app.scenes._scenes) > DEEPEST:
            app.scenes.home()
        elif not self.flailed_on[screen] or self._dice.random() < FLAILING:
            self.flailed_on[screen] += 1
            events = [self._any_event() for _ in range(self._dice.randrange(2, 12))]
            self._rig.send(*events, seconds=self._dice.choice([0, 0.016, 0.1, 60]))
            app.settings.game_speed = 1.0  # or no run would be ranked, and lead on to the boards
        else:
            self._explore(place, moves)

    @property
    def _place(self):
        """The classes of the top two scenes, since a pause menu leads elsewhere in each game."""
        return tuple(map(type, self._rig.app.scenes._scenes[-2:]))

    def _explore(self, place, moves):
        promise = self._promise()
        move = max(moves, key=lambda move: promise[place, move] * self._dice.uniform(0.7, 1))
        if not self._tried[place[-1], move]:
            self._in_vain.clear()
        self._make(move)
        self._leads[place][move] = self._place
        self._tried[place[-1], move] += 1
        self._in_vain[place, move] += 1

    def _promise(self):
        """For each move, how new it is, or how new the moves are to which it leads."""
        edges = [
            (place, move, end, (1 + self._tried[place[-1], move]) ** -2, 0.7 ** self._in_vain[place, move])
            for place, leads in self._leads.items()
            for move, end in leads.items()
        ]
        best, promise = defaultdict(float), {}
        for _ in range(FORESIGHT):
            for place, move, end, novelty, patience in edges:
                worth = promise[place, move] = max(novelty, 0.7 * best[end] * (end != place)) * patience
                best[place] = max(best[place], worth)
        return promise

    def _make(self, move):
        rig, scene = self._rig, self._rig.app.scenes.top
        rig.settle()
        if move is PAUSE:
            rig.key("Escape")
        elif move in (PLAY, PLAY_ON):
            rig.send(Focus(True), Gamepad(), Gamepad(number=1))
            rig.send(
                *(Key(code, False) for code in KEYS), *(Pointer(Phase.UP, 0, 0, each) for each in FINGERS)
            )
            rig.point(Phase.DOWN, 1279, self._dice.uniform(300, 420))  # the goals are to the right
            for _ in range(move):
                if rig.app.scenes.top is scene:
                    rig.send(seconds=0.25)
        elif box := rig.app.state().get("widgets", {}).get(move):
            rig.click(*box.centre, self._dice.choice(FINGERS))

    def _any_event(self):
        dice = self._dice
        place = dice.uniform(-0.1, 1.1), dice.uniform(-0.1, 1.1)
        axes = tuple(dice.choice([0, 0.22, -1, dice.uniform(-1, 1)]) for _ in range(4))
        weights = {
            Pointer(dice.choice(list(Phase)), *place, dice.choice(FINGERS)): 40,
            Key(dice.choice(KEYS), dice.random() < 0.6, dice.random() < 0.1): 25,
            Gamepad(frozenset(dice.sample(range(17), dice.randrange(3))), axes, dice.randrange(2)): 10,
            Typed(dice.choice(TEXTS), dice.choice(TEXTS)): 6,
            Wheel(dice.uniform(-3, 3), dice.uniform(-30, 30), dice.random() < 0.5): 4,
            Shortcut(dice.choice(self._rig.app.host.needs.shortcuts or "z"), dice.random() < 0.5): 4,
        }.items()
        rare = [Focus(True), Focus(False), LeftFullscreen(), Unplugged(0), Resized(*dice.choice(SIZES))]
        events, shares = zip(*weights, (dice.choice(rare), 6), (dice.choice(self._files), 1), strict=True)
        return dice.choices(events, shares)[0]
