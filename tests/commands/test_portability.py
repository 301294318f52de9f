"""The simulation's source may hold nothing that rounds differently from one machine to the next."""

import ast

import pytest

from game.library import ROOT

PLATFORM_MATHS = {
    *(
        "sin",
        "cos",
        "tan",
        "asin",
        "acos",
        "atan",
        "atan2",
        "arctan",
        "arctan2",
        "exp",
        "expm1",
        "log",
        "log2",
    ),
    *(
        "log1p",
        "hypot",
        "dist",
        "pow",
        "power",
        "cbrt",
        "fsum",
        "sumprod",
        "dot",
        "matmul",
        "einsum",
        "linalg",
    ),
    *("sum", "mean", "interp"),
}
# These add integers, which is exact in any order.
INTEGER_SUMS = {"replay.py", "verify.py"}


def offences(source, *, sums_allowed=False):
    banned_builtins = {"pow"} if sums_allowed else {"pow", "sum"}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(op=ast.Pow() | ast.MatMult()) | ast.AugAssign(op=ast.Pow() | ast.MatMult()):
                yield node.lineno
            case ast.ImportFrom(module="math" | "numpy") if PLATFORM_MATHS & {n.name for n in node.names}:
                yield node.lineno
            case ast.Attribute() if node.attr in PLATFORM_MATHS and ast.unparse(node.value) != "portable":
                yield node.lineno
            case ast.Call(func=ast.Name(id=name)) if name in banned_builtins:
                yield node.lineno


@pytest.mark.parametrize("line", ["x ** 2", "a @ b", "from math import sin", "np.hypot(x, y)", "sum(xs)"])
def test_the_scan_finds_what_it_should(line):
    assert list(offences(line)) == [1]


def test_the_simulation_uses_only_portable_arithmetic():
    sources = sorted((ROOT / "game/sim").rglob("*.py"))
    found = [
        f"{path}:{line}"
        for path in sources
        for line in offences(path.read_bytes(), sums_allowed=path.name in INTEGER_SUMS)
    ]
    assert sources
    assert not found
