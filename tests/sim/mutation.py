"""Seeded damage, for property tests of readers."""

import copy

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
