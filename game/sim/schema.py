"""Describe a JSON document once; get a strict reader, a writer and its JSON Schema from the description."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

_REQUIRED: Any = object()
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class FieldError(Exception):
    """A value is wrong. `path` is like `stars[2].orbit.host`, and empty for the whole document."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f"{path}: {problem}" if path else problem)


class Spec(Protocol):
    def read(self, value: Any, path: str) -> Any:
        """The checked value, or a FieldError."""

    def write(self, value: Any) -> Any:
        """The JSON value that `read` turns back into this one."""

    def json_schema(self) -> dict[str, Any]: ...


class Number(NamedTuple):
    low: float
    high: float

    def read(self, value: Any, path: str) -> float:
        if type(value) not in (int, float) or not self.low <= value <= self.high:
            raise _mismatch(path, f"a number from {self.low:g} to {self.high:g}", value)
        return float(value)

    def write(self, value: float) -> float:
        return int(value) if value % 1 == 0 else float(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": self.low, "maximum": self.high}


class Integer(NamedTuple):
    low: int
    high: int

    def read(self, value: Any, path: str) -> int:
        if type(value) not in (int, float) or not self.low <= value <= self.high or value % 1:
            raise _mismatch(path, f"a whole number from {self.low} to {self.high}", value)
        return int(value)

    def write(self, value: int) -> int:
        return int(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Text(NamedTuple):
    longest: int
    pattern: str = ""  # must match the whole text
    meaning: str = "text"  # the pattern, in words

    def read(self, value: Any, path: str) -> str:
        fits = isinstance(value, str) and len(value) <= self.longest
        if not fits or (self.pattern and not re.fullmatch(self.pattern, value)):
            raise _mismatch(path, f"{self.meaning} in quotes, at most {self.longest} characters", value)
        if found := _UNPRINTABLE.search(value):
            raise FieldError(path, f"holds the control character {found[0]!a}; remove it")
        return str(value)

    def write(self, value: str) -> str:
        return str(value)

    def json_schema(self) -> dict[str, Any]:
        pattern = {"pattern": f"^(?:{self.pattern})$"} if self.pattern else {}
        return {"type": "string", "maxLength": self.longest, **pattern}


class Flag:
    def read(self, value: Any, path: str) -> bool:
        if not isinstance(value, bool):
            raise _mismatch(path, "true or false", value)
        return value

    def write(self, value: bool) -> bool:
        return bool(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class OneOf(NamedTuple):
    options: Sequence[str | int]  # a StrEnum's members will do

    def read(self, value: Any, path: str) -> Any:
        if isinstance(value, bool) or value not in self.options:
            raise _mismatch(path, " or ".join(map(_shown, self.options)), value)
        return self.options[self.options.index(value)]

    def write(self, value: str | int) -> str | int:
        return str(value) if isinstance(value, str) else int(value)

    def json_schema(self) -> dict[str, Any]:
        return {"enum": list(self.options)}


class Anything:
    def read(self, value: Any, path: str) -> Any:
        return value

    def write(self, value: Any) -> Any:
        return value

    def json_schema(self) -> dict[str, Any]:
        return {}


class Retired(Anything):
    """A key whose value no longer matters. Only its presence is kept."""

    def read(self, value: Any, path: str) -> bool:
        return True


class ListOf(NamedTuple):
    item: Spec
    most: int
    least: int = 0

    def read(self, value: Any, path: str) -> tuple[Any, ...]:
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            size = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise _mismatch(path, f"a list [...] of {size} items", value)
        return tuple(self.item.read(item, f"{path}[{index}]") for index, item in enumerate(value))

    def write(self, value: Iterable[Any]) -> list[Any]:
        return [self.item.write(item) for item in value]

    def json_schema(self) -> dict[str, Any]:
        size = {"minItems": self.least, "maxItems": self.most}
        return {"type": "array", "items": self.item.json_schema(), **size}


class MapOf(NamedTuple):
    """An object whose keys are data."""

    key: Spec
    value: Spec
    most: int

    def read(self, value: Any, path: str) -> dict[Any, Any]:
        if not isinstance(value, dict) or len(value) > self.most:
            raise _mismatch(path, f"an object {{...}} of at most {self.most} entries", value)
        return {self.key.read(k, path): self.value.read(v, _inside(path, k)) for k, v in value.items()}

    def write(self, value: Mapping[Any, Any]) -> dict[str, Any]:
        return {self.key.write(k): self.value.write(v) for k, v in value.items()}

    def json_schema(self) -> dict[str, Any]:
        parts = {"propertyNames": self.key.json_schema(), "additionalProperties": self.value.json_schema()}
        return {"type": "object", "maxProperties": self.most, **parts}


class Property(NamedTuple):
    """One key of a Record. With a default it may be left out, or be null."""

    spec: Spec
    about: str = ""
    default: Any = _REQUIRED
    field: str = ""  # its name in Python, if that is not the key in snake_case

    def json_schema(self) -> dict[str, Any]:
        if self.default is _REQUIRED:
            return {"description": self.about, **self.spec.json_schema()}
        default = {"default": self.default} if isinstance(self.default, str | int | float) else {}
        return {"description": self.about, **default, "anyOf": [self.spec.json_schema(), {"type": "null"}]}


class Record:
    """An object with fixed keys. They reach `build` as snake_case keyword arguments."""

    def __init__(self, build: Callable[..., Any], keys: Mapping[str, Property]) -> None:
        self._build = build
        self.keys = keys
        self.fields = {name: key.field or _snake_case(name) for name, key in keys.items()}

    def read(self, value: Any, path: str) -> Any:
        if not isinstance(value, dict):
            raise _mismatch(path, "an object {...}", value)
        for name in value:
            if name not in self.keys:
                raise FieldError(_inside(path, name), f"unknown key; {suggestion(name, self.keys)}")
        return self._build(
            **{field: self._read_key(value, name, path) for name, field in self.fields.items()}
        )

    def _read_key(self, record: dict[str, Any], name: str, path: str) -> Any:
        key, value = self.keys[name], record.get(name)
        if value is not None:
            return key.spec.read(value, _inside(path, name))
        if key.default is _REQUIRED:
            raise FieldError(_inside(path, name), "is missing; add it" + (key.about and f" ({key.about})"))
        return key.default

    def write(self, value: Any) -> dict[str, Any]:
        """Takes the fields from a mapping's items or an object's attributes, and leaves out defaults."""
        written = {}
        for name, field in self.fields.items():
            key, part = self.keys[name], value[field] if isinstance(value, Mapping) else getattr(value, field)
            if part != key.default:
                written[name] = key.spec.write(part)
        return written

    def json_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: key.json_schema() for name, key in self.keys.items()},
            "required": [name for name, key in self.keys.items() if key.default is _REQUIRED],
            "additionalProperties": False,
        }


def record_of(named_tuple: Any, keys: Mapping[str, Property], required: Container[str] = ()) -> Record:
    """A Record that takes its defaults from the NamedTuple that it builds, so that each is stated once."""
    defaults = {name: value for name, value in named_tuple._field_defaults.items() if name not in required}
    fields = Record(named_tuple, keys).fields
    return Record(
        named_tuple,
        {name: key._replace(default=defaults.get(fields[name], _REQUIRED)) for name, key in keys.items()},
    )


def printable(text: str) -> str:
    """Without the characters that `Text` refuses."""
    return _UNPRINTABLE.sub("", text)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The likeliest right spelling of a word, or else all of them."""
    from difflib import get_close_matches  # only mistakes pay for the import

    spellings = {option.lower(): option for option in known}
    if close := get_close_matches(word[:64].lower(), spellings, n=1):
        return f'did you mean "{spellings[close[0]]}"?'
    return f"use one of: {', '.join(spellings.values())}"


def _snake_case(name: str) -> str:
    return re.sub("([A-Z])", r"_\1", name).lower().lstrip("$")


def _inside(path: str, name: str) -> str:
    name = name if name.isprintable() and len(name) <= 64 else ascii(name[:64])
    return f"{path}.{name}" if path else name


def _mismatch(path: str, wanted: str, value: Any) -> FieldError:
    return FieldError(path, f"must be {wanted}, not {_shown(value)}")


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str):
        return f'"{repr(str(value[:40]))[1:-1]}{"..." if len(value) > 40 else ""}"'
    return "null" if value is None else str(value).lower()[:40]
