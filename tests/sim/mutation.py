"""Seeded damage and extremes, for property tests."""

import copy

from game.sim.schema import Flag, Integer, ListOf, Number, OneOf, Record, Text

ODD_VALUES = [
    *(0, 1, -1, 2, 0.5, 1e-9, 0.0001, 1e-320, 3, 20, 63, 100, 1000, 1e308, -1e308, 10**400),
    *(float("nan"), float("inf"), None, True, "", "1", "planet", "x" * 2000, [], {}, [1, 2], [[]], {"x": 1}),
]


def places(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(document, stream):
    """A copy with one to three values replaced, removed or put under another name."""
    document = copy.deepcopy(document)
    for _ in range(stream.randint(1, 3)):
        container, key = stream.choice(list(places(document)))
        draw = stream.random()
        if draw < 0.8:
            container[key] = copy.deepcopy(stream.choice(ODD_VALUES[:12] if draw < 0.5 else ODD_VALUES))
        elif draw < 0.95 or isinstance(container, list):
            del container[key]
        else:
            container[key[::-1]] = container.pop(key)
    return document


def corrupted(data, stream):
    """A copy with a few bytes changed, dropped or inserted, or cut short."""
    start = stream.randrange(len(data))
    if stream.random() < 0.2:
        return data[:start]
    return data[:start] + stream.randbytes(stream.randint(0, 3)) + data[start + stream.randint(0, 3) :]


def extreme(spec, stream):
    """A JSON value that the spec reads, with many of its numbers at their limits."""
    match spec:
        case Record():
            required = spec.json_schema()["required"]
            chosen = (name for name in spec.keys if name in required or stream.random() < 0.5)
            return {name: extreme(spec.keys[name].spec, stream) for name in chosen}
        case ListOf(item, most, least):
            return [extreme(item, stream) for _ in range(min(most, least + stream.choice([0, 1, 2, 3])))]
        case Number(low, high):
            usual = (min(max(value, low), high) for value in (0, 0.5, stream.random(), stream.random(), 4))
            return stream.choice([low, high, *usual])
        case Integer(low, high):
            return stream.choice([low, high, min(max(stream.randint(0, 3), low), high)])
        case OneOf(options):
            return spec.write(stream.choice(options))
        case Text(longest):
            return stream.choice(["", "W" * longest, "red-giant", "white-dwarf", "\u200b\n\u202e𝄞"])
        case Flag():
            return stream.random() < 0.5
    return None
