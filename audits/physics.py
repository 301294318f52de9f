"""The size and pull of holes, and how each craft handles in the open."""

from argparse import Namespace
from math import isclose

from audits.open_space import DASH, Handling, handling
from audits.report import Check, Report, Row, none_of
from game.sim.gravity import PHOTON_SPHERE, Well
from game.sim.units import LIGHT_SPEED, METRES_PER_PIXEL
from game.sim.voyage.craft import ROSTER, Craft, craft_by_id
from game.sim.voyage.traits import TRAITS, Traits

MASSES = (3, 5, 10, 22, 40)  # solar
FIELD_MASSES = (22, 3.5)
FIELD_RADII = (100, 150, 200, 300, 450, 700)  # px
CARD_TOLERANCE = 0.002


def run(args: Namespace) -> Report:
    measured = {craft: handling(craft) for craft in ROSTER}
    tables = {
        "holes": [_hole(mass) for mass in MASSES],
        "craft": [_craft(craft, found) for craft, found in measured.items()],
        "field": [_field(mass, radius) for mass in FIELD_MASSES for radius in FIELD_RADII],
    }
    return Report("Physics", {"light_speed_px_per_s": LIGHT_SPEED}, tables, checks(measured))


def checks(measured: dict[Craft, Handling]) -> list[Check]:
    cruiser = max(measured, key=lambda craft: measured[craft].cruise)
    sprinter = min(measured, key=lambda craft: measured[craft].dash)
    winners = f"{cruiser.id} cruises fastest, and {sprinter.id} wins a dash of {DASH} px"
    untrue = [
        f"{craft.id} has a {name} of {true:.4g}, not {shown:.4g}"
        for craft, found in measured.items()
        for name, shown, true in zip(Traits._fields, TRAITS[craft.id], _traits(craft, found), strict=True)
        if not isclose(shown, true, rel_tol=CARD_TOLERANCE)
    ]
    return [
        Check(
            "the Psych Bike is the fastest in the open", cruiser.id == sprinter.id == "psych-bike", winners
        ),
        none_of("the select cards show measured traits", untrue),
    ]


def _traits(craft: Craft, found: Handling) -> Traits:
    return Traits(found.cruise, found.acceleration, 2 / craft.hull, found.glide)


def _hole(mass: float) -> Row:
    well = Well.black_hole(mass)
    return {
        "solar_masses": mass,
        "horizon_km": well.horizon * METRES_PER_PIXEL / 1000,
        "horizon_px": well.horizon,
        "photon_sphere_px": PHOTON_SPHERE * well.horizon,
        "shadow_px": well.shadow,
        "isco_px": well.isco,
        "superbug_escape_limit_px": well.escape_limit(craft_by_id("superbug").acceleration),
    }


def _craft(craft: Craft, found: Handling) -> Row:
    return {
        "craft": craft.id,
        "thrust_over_mass": craft.acceleration,
        "speed_asked_px_per_s": craft.top_speed,
        "cruise_px_per_s": found.cruise,
        "cruise_over_c": found.cruise / LIGHT_SPEED,
        "dash_s": found.dash,
        "glide_s": found.glide,
        "hull_px": craft.hull,
    }


def _field(mass: float, radius: int) -> Row:
    well = Well.black_hole(mass)
    return {
        "solar_masses": float(mass),
        "radius_px": radius,
        "pull_px_per_s2": well.pull(radius, 0)[0],
        "circular_speed_px_per_s": well.circular_speed(radius),
    }
