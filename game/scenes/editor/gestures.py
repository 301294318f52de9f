"""What a mouse, fingers or the crosshair do on the board: tap, drag, pan and pinch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.editing.handles import Handle, handles_of
from game.editing.measures import clamp
from game.editing.moving import moved
from game.editing.things import Edit, Sort, Thing
from game.editing.tools import Tool
from game.input.bindings import Modifier
from game.input.controls import Controls
from game.input.events import Phase, Pointer, Wheel
from game.scenes.editor.desk import Desk
from game.scenes.editor.viewport import AREA, Viewport, within_area
from game.scenes.menu.layout import TARGET

THUMB_REACH, MOUSE_REACH = TARGET / 2, 24.0  # design px by which a press may miss
SLOP = 8  # design px that a tap may slide
STANDOFF = 56  # design px from a handle's point to its knob
STACKED = 12  # design px within which things lie on one another, and a second tap takes the next
WHEEL_PAN, WHEEL_ZOOM = 100, 2**0.25  # for each notch: design px, and a factor
PINCH_GAIN = 6  # a pinch on a trackpad comes in small fractions of a notch


@dataclass
class _Hold:
    """One pointer, from its press to its lift."""

    start: complex
    reach: float
    edit: Callable[[complex], Edit] | None = None  # None pans
    offset: complex = 0j  # in the world, from the pointer to what it has hold of
    thing: Thing | None = None
    dragging: bool = False
    wanted: complex | None = None  # not yet tried
    allowed: complex | None = None  # the last place that was not refused


def _swung_by_knob(handle: Handle, pivot: complex, standoff: float, knob: complex) -> Edit:
    """So that the knob stays under the pointer, whichever way it is swung."""
    spoke = knob - pivot
    return handle.drag(pivot + spoke * (1 - standoff / max(abs(spoke), standoff)))


class Gestures:
    def __init__(self, desk: Desk, viewport: Viewport) -> None:
        self.pointers: dict[int | None, complex] = {}
        self._desk, self._viewport = desk, viewport
        self._hold: _Hold | None = None

    @property
    def holding(self) -> bool:
        return bool(self._hold and self._hold.edit)

    def knobs(self) -> list[tuple[Handle, complex]]:
        """Each handle, with its knob on screen. A thing out of sight, or away on its orbit, has none."""
        desk, camera = self._desk, self._viewport.camera
        if not (thing := desk.selection) or desk.selection_is_away:
            return []
        centre, radius = desk.forecast.opening[thing]
        at = camera.to_screen(centre)
        if abs(at - within_area(at, 0)) > radius * camera.zoom:
            return []
        handles = handles_of(desk.level, thing)
        return [(each, within_area(camera.to_screen(each.at) + each.away * STANDOFF, 24)) for each in handles]

    def point(self, event: Pointer) -> None:
        place, finger = complex(event.x, event.y), event.finger
        if event.phase is Phase.DOWN:
            self.pointers[finger] = place
            self._let_go()
            if len(self.pointers) == 1:
                self._hold = self._take_hold(place, MOUSE_REACH if finger is None else THUMB_REACH)
        elif finger not in self.pointers:
            return
        elif event.phase is Phase.MOVE:
            self._move(finger, place)
        else:
            del self.pointers[finger]
            if self._hold and event.phase is Phase.UP:
                self._lift(self._hold)
            self._let_go()

    def roll(self, wheel: Wheel, controls: Controls) -> None:
        """A wheel zooms. One that is rolled sideways, or with Shift, pans."""
        level, (right, down, pinches) = self._desk.level, wheel
        if not pinches and (right or controls.holding(Modifier.SHIFT)):
            self._viewport.pan(level, -WHEEL_PAN * (complex(right, down) if right else down))
        else:
            notches = clamp(down * (PINCH_GAIN if pinches else 1), -2, 2)
            self._viewport.zoom(level, WHEEL_ZOOM**-notches, complex(*controls.pointer or AREA.centre))

    def carry_in(self, tool: Tool, event: Pointer) -> None:
        """A pointer has dragged a tool from the palette."""
        place, (level, selection) = complex(event.x, event.y), self._desk.history.now
        self.cancel()
        self._hold = _Hold(place, 0.0, lambda at: tool.place(level, at, selection), dragging=True)
        self.pointers[event.finger] = place
        self._move(event.finger, place)

    def cancel(self) -> None:
        self.pointers.clear()
        self._let_go()

    def update(self) -> None:
        """A drag is tried once a frame, however many moves came in it."""
        hold = self._hold
        if hold and hold.edit and hold.wanted is not None:
            if self._desk.try_out(partial(hold.edit, hold.wanted)):
                hold.allowed = hold.wanted
            hold.wanted = None

    def _let_go(self) -> None:
        self._hold = self._desk.preview = None

    def _take_hold(self, place: complex, reach: float) -> _Hold:
        level, pointer = self._desk.level, self._viewport.camera.to_world(place)
        things = self._things_at(place, reach)
        nearest = min(things.values(), default=reach)
        for handle, knob in sorted(self.knobs(), key=lambda each: abs(each[1] - place)):
            if abs(knob - place) <= min(reach, nearest):
                if handle.pivot is None:
                    return _Hold(place, reach, handle.drag, handle.at - pointer)
                standoff = STANDOFF / self._viewport.camera.zoom
                swing = partial(_swung_by_knob, handle, handle.pivot, standoff)
                return _Hold(place, reach, swing, handle.at + handle.away * standoff - pointer)
        if not things:
            return _Hold(place, reach)
        thing = self._desk.selection if self._desk.selection in things else next(iter(things))
        return _Hold(
            place, reach, partial(moved, level, thing), self._desk.discs()[thing].centre - pointer, thing
        )

    def _things_at(self, place: complex, reach: float) -> dict[Thing, float]:
        """The nearest within reach and any that lie on it, with their distances."""
        camera, found = self._viewport.camera, {}
        for thing, (centre, radius) in self._desk.discs().items():
            offset, size = place - camera.to_screen(centre), radius * camera.zoom
            if thing.sort is Sort.GATE:  # a slit, not a disc
                offset, size = offset - 1j * clamp(offset.imag, -size, size), 0
            if abs(offset) <= max(reach, size + MOUSE_REACH / 2):
                found[thing] = abs(offset)
        nearest = min(found.values(), default=0)
        return {thing: distance for thing, distance in found.items() if distance <= nearest + STACKED}

    def _move(self, finger: int | None, place: complex) -> None:
        desk, hold, before = self._desk, self._hold, self.pointers[finger]
        self.pointers[finger] = place
        if len(self.pointers) > 1:
            self._pinch(before, place, next(at for other, at in self.pointers.items() if other != finger))
        elif hold and not hold.dragging and abs(place - hold.start) <= SLOP:
            return
        elif hold and hold.edit:
            hold.dragging, desk.playing = True, False
            hold.wanted = desk.snapped(self._viewport.camera.to_world(within_area(place, 0)) + hold.offset)
        else:
            self._hold = None
            self._viewport.pan(desk.level, place - before)

    def _pinch(self, before: complex, after: complex, other: complex) -> None:
        level = self._desk.level
        self._viewport.pan(level, (after - before) / 2)
        self._viewport.zoom(
            level, max(abs(after - other), 1) / max(abs(before - other), 1), (after + other) / 2
        )

    def _lift(self, hold: _Hold) -> None:
        desk = self._desk
        if not hold.dragging:
            self._tap(hold)
            return
        self.update()
        if hold.edit and hold.allowed is not None:
            desk.perform(partial(hold.edit, hold.allowed))
            if not (desk.selection and desk.selection.sort is Sort.HOOP):
                desk.tool = None

    def _tap(self, hold: _Hold) -> None:
        desk, stack = self._desk, list(self._things_at(hold.start, hold.reach))
        if desk.tool and desk.tool.repeats and any(thing.sort in (Sort.HOOP, Sort.SPAWN) for thing in stack):
            desk.tool = None  # the row is done
        if tool := desk.tool:
            at = desk.snapped(self._viewport.camera.to_world(hold.start))
            desk.tool = tool if tool.repeats else None
            desk.perform(partial(tool.place, desk.level, at, desk.selection))
        elif hold.edit and not hold.thing:
            desk.say("Drag the handle")
        else:
            after = stack.index(desk.selection) + 1 if desk.selection in stack else 0
            desk.history.select(stack[after % len(stack)] if stack else None)
            desk.bring_back_selection()
