"""Sine, cosine and exp that round alike everywhere; each platform's own differ in the last bit."""

from math import factorial, ldexp

# Each constant is split so that a whole multiple of its first part is exact (Cody and Waite).
_HALF_PI, _HALF_PI_REST = 1.5707963267341256, 6.077100506506192e-11
_LN2, _LN2_REST = 0.6931471803691238, 1.9082149292705877e-10

# Taylor coefficients, highest power first, enough for double precision on the reduced range.
_SINE = tuple((-1 if n % 2 else 1) / factorial(2 * n + 1) for n in range(8, -1, -1))
_COSINE = tuple((-1 if n % 2 else 1) / factorial(2 * n) for n in range(8, -1, -1))
_EXP = tuple(1 / factorial(n) for n in range(13, -1, -1))


def sin(angle: float) -> float:
    return _sine(angle, 0)


def cos(angle: float) -> float:
    return _sine(angle, 1)


def exp(x: float) -> float:
    doublings = round(x / _LN2)
    return ldexp(_polynomial(_EXP, x - doublings * _LN2 - doublings * _LN2_REST), doublings)


def _sine(angle: float, quarters_ahead: int) -> float:
    quarters = round(angle / _HALF_PI)
    rest = angle - quarters * _HALF_PI - quarters * _HALF_PI_REST
    quadrant = (quarters + quarters_ahead) % 4
    value = _polynomial(_COSINE, rest * rest) if quadrant % 2 else rest * _polynomial(_SINE, rest * rest)
    return -value if quadrant >= 2 else value


def _polynomial(coefficients: tuple[float, ...], x: float) -> float:
    total = 0.0
    for coefficient in coefficients:
        total = total * x + coefficient
    return total
