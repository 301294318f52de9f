"""Runs on Pyodide during a build: only the interpreter that will run bytecode can write it."""

import ast
import dis
import importlib.util
import json
import marshal
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header with no time in it, so builds repeat


def compile_sources() -> str:
    """Turns each .py file under tree/ into a .pyc. Answers with what each one imports."""
    imports = {}
    for source in sorted(Path("tree").rglob("*.py")):
        name = source.relative_to("tree")
        code = compile(
            _without_signature_types(source.read_bytes()), str(name), "exec", dont_inherit=True, optimize=2
        )
        source.with_suffix(".pyc").write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
        source.unlink()
        imports[f"{name}c"] = sorted(set(_imports(code)))
    return json.dumps(imports)


def _without_signature_types(source: bytes) -> ast.Module:
    """Each annotated function would bring a second one, to evaluate them. Classes need theirs."""
    tree = ast.parse(source)
    if b"singledispatch" not in source:  # which reads them
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
            elif isinstance(node, ast.arg):
                node.annotation = None
    return tree


def _imports(code: CodeType) -> Iterator[str]:
    """Dotted names, relative ones with their leading dots. `from a import b` gives both a and a.b."""
    if b"%c" % dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = "." * level.argval + step.argval
                yield module
                joint = "." if step.argval else ""
                yield from (f"{module}{joint}{name}" for name in names.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)
