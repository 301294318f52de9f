"""Levels whose outcome a test can count on."""

# Nothing in the way, and a gate that fills the right edge.
CORRIDOR = {
    "name": "Corridor",
    "spawn": {"x": 0.2, "y": 0.5},
    "gate": {"x": 1, "y": 0.5, "width": 0.1, "height": 1},
}
# Far longer than any test flies, with the camera at rest.
OPEN_SPACE = CORRIDOR | {"id": "open", "width": 3, "sail": 0}
# A craft left alone falls in at once.
PIT = CORRIDOR | {"name": "Pit", "blackHoles": [{"x": 0.35, "y": 0.5, "solarMasses": 20}]}
