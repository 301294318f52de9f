"""A leg's commands in few bytes, without loss.

A hand moves smoothly and trembles a little, so each move is predicted from those before it and only the miss
is written. Fitting the predictor takes floats, but using it takes only integers, which decode alike anywhere.
"""

import zlib
from collections.abc import Iterable, Iterator
from operator import mul
from typing import TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.sim.replay import Commands
from game.sim.schema import FieldError
from game.sim.voyage.command import ROWS

Integers = NDArray[np.int64]
Whole = TypeVar("Whole", int, Integers)

ORDERS = (0, 4, 16)  # how many earlier moves a prediction may use
RADIXES = (1, ROWS)  # a command as one number, or as a pointer's column and row
WEIGHT_BITS = 6  # weights are in 64ths
JUMP = 40  # a larger move is a lifted finger or a pause, which predicts nothing
MOST = (1 << 31) - 1


class Numbers:
    """Reads signed integers, written seven bits to a byte with the sign in the lowest."""

    def __init__(self, data: bytes) -> None:
        self._bytes = iter(data)

    def take(self, low: int = -2 * MOST, high: int = 2 * MOST) -> int:
        folded = 0
        for shift, byte in zip(range(0, 42, 7), self._bytes, strict=False):
            folded |= (byte & 127) << shift
            if byte < 128:
                if low <= (number := folded >> 1 ^ -(folded & 1)) <= high:
                    return number
                break
        raise FieldError("", "its commands do not add up")


def _written(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        folded = number << 1 ^ -(number < 0)
        while folded > 127:
            data.append(folded & 127 | 128)
            folded >>= 7
        data.append(folded)
    return bytes(data)


def deflated(blocks: Iterable[bytes], dictionary: bytes = b"") -> bytes:
    """Each block gets a code of its own. Z_FILTERED ignores the short matches that noise is full of."""
    stream = zlib.compressobj(9, strategy=zlib.Z_FILTERED, zdict=dictionary)
    return b"".join(stream.compress(block) + stream.flush(zlib.Z_BLOCK) for block in blocks) + stream.flush()


def best_coding(commands: Commands) -> list[bytes]:
    """As blocks for `deflated`."""
    return min(_codings(np.array(commands, np.int64)), key=lambda blocks: len(deflated(blocks)))


def _codings(commands: Integers) -> Iterator[list[bytes]]:
    idle = int((commands != 0).argmax()) if commands.any() else len(commands)
    if not len(commands := commands[idle:]):
        yield [_written([idle])]
        return
    changes = np.flatnonzero(np.diff(commands, prepend=0))
    # A sample at each change suits keys; one at every beat on which a change can fall suits a hand.
    for starts in (changes, np.arange(0, len(commands), np.gcd.reduce(changes) or len(commands))):
        holds = np.diff(starts, append=len(commands)).tolist()
        for radix in RADIXES:
            channels = [_best_channel(values) for values in np.divmod(commands[starts], radix)]
            heads, misses = zip(*channels, strict=True)
            yield [_written([idle, radix, *holds]) + b"".join(heads), b"".join(misses)]


def _best_channel(values: Integers) -> tuple[bytes, bytes]:
    step = int(np.gcd.reduce(np.diff(values))) or 1
    moves = np.diff(values) // step
    codings = []
    for order in (order for order in ORDERS if not order or len(moves) > 8 * order):
        calm = np.where(np.abs(moves) > JUMP, 0, moves)
        history = sliding_window_view(np.pad(calm, (order, 0)), order)[: len(moves)]
        fitted = np.linalg.lstsq(history, calm)[0] if order else np.zeros(0)
        weights = np.rint(np.clip(fitted, -8, 8) * (1 << WEIGHT_BITS)).astype(np.int64)
        misses = moves - _rounded(history @ weights)
        codings.append(
            (_written([int(values[0]), step, order, *weights.tolist()]), _written(misses.tolist()))
        )
    return min(codings, key=lambda coding: len(deflated(coding)))


def _rounded(weighted: Whole) -> Whole:
    return weighted + (1 << WEIGHT_BITS - 1) >> WEIGHT_BITS


def decoded(numbers: Numbers, ticks: int) -> Commands:
    idle = numbers.take(0, ticks)
    if idle == ticks:
        return (0,) * idle
    radix, holds, left = numbers.take(1, MOST), [], ticks - idle
    while left:
        holds.append(numbers.take(1, left))
        left -= holds[-1]
    heads = [_head(numbers) for _ in range(2)]
    high, low = (_channel(numbers, len(holds), *head) for head in heads)
    samples = high * radix + low
    if samples.min() < 0 or samples.max() > MOST:
        raise FieldError("", "it holds a command out of range")
    return (0,) * idle + tuple(samples.repeat(holds).tolist())


def _head(numbers: Numbers) -> tuple[int, int, list[int]]:
    first, step, order = numbers.take(0, MOST), numbers.take(1, MOST), numbers.take(0, max(ORDERS))
    return first, step, [numbers.take() for _ in range(order)]


def _channel(numbers: Numbers, count: int, first: int, step: int, weights: list[int]) -> Integers:
    values, calm = [first], [0] * len(weights)
    for index in range(count - 1):
        move = numbers.take() + _rounded(sum(map(mul, weights, calm[index:])))
        calm.append(0 if abs(move) > JUMP else move)
        values.append(values[-1] + move * step)
        if not 0 <= values[-1] <= MOST:
            raise FieldError("", "it holds a command out of range")
    return np.array(values, np.int64)
