"""Players' names, which are strangers' text."""

NAME_LENGTH = 32  # UTF-16 units, as the rules count them


def clean(name: str) -> str:
    """One line, with no control or direction-changing characters, cut to what the rules allow."""
    visible = "".join(char for char in name[: 8 * NAME_LENGTH] if char.isprintable() or char.isspace())
    units = " ".join(visible.split()).encode("utf-16-le")[: 2 * NAME_LENGTH]
    return units.decode("utf-16-le", errors="ignore").rstrip()  # the cut may have split a pair
