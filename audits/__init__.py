"""The designer's instruments. They drive `game.sim` itself, and docs/audits.md describes them.

An audit is a module with a docstring, which is its help, `run(args) -> Report` and, if it takes
arguments, `configure(parser)`. One that is not for Voyage's levels says whose it takes, as `GAME`.
"""

MODULES = {
    "all": "audits.campaign",
    "simulate": "audits.simulate",
    "person": "audits.climb",
    "blind": "audits.blind",
    "solve": "audits.solve",
    "routes": "audits.routes",
    "lanes": "audits.lanes",
    "spawns": "audits.spawns",
    "rings": "audits.rings",
    "stars": "audits.stars",
    "paths": "audits.paths",
    "orbits": "audits.orbits",
    "capture": "audits.capture",
    "speeds": "audits.speeds",
    "physics": "audits.physics",
    "authority": "audits.authority",
    "balance": "audits.balance",
    "metrics": "audits.metrics",
    "course": "audits.course.audit",
    "arena": "audits.arena.audit",
    "leaderboard": "audits.leaderboard",
}
