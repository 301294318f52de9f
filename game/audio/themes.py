"""Each galaxy's theme, as written. Every mode here holds A's major pentatonic, on which the effects stand."""

from typing import NamedTuple

from game.sim.levels.document import GalaxyName


class Instrument(NamedTuple):
    overtones: tuple[float, ...]  # from the second harmonic up, beside a fundamental of 1
    attack: float  # s; these three are time constants
    decay: float
    mellowing: float  # the overtones die sooner than the note


GLASS = Instrument((0.1, 0.0, 0.4, 0.0, 0.0, 0.12), 0.003, 0.55, 0.3)
GUITAR = Instrument((0.8, 0.55, 0.3, 0.28, 0.14, 0.08), 0.002, 0.4, 0.16)
MARIMBA = Instrument((0.0, 0.0, 0.7, 0.0, 0.0, 0.1), 0.002, 0.24, 0.05)
FLUTE = Instrument((0.22, 0.3, 0.05, 0.07), 0.06, 0.5, 1.5)
HORN = Instrument((0.9, 0.7, 0.5, 0.32, 0.2, 0.1), 0.045, 0.5, 0.7)
STRINGS = Instrument((0.55, 0.4, 0.22, 0.16, 0.08), 0.7, 1.5, 4.0)
BASS = Instrument((0.8, 0.65, 0.5, 0.5, 0.42, 0.36, 0.25, 0.15), 0.004, 0.11, 0.12)


class Theme(NamedTuple):
    """A pattern is one bar long, with a character for each sixteenth. A dot is a rest."""

    tempo: int  # quarter notes a minute
    chords: str  # one for each of four bars, root first
    lead: Instrument
    melody: str  # eight bars of eighths
    bass: str  # x is the root, and o its octave
    drum: str  # X is a kick, and x a tick
    runner: Instrument
    run: str  # notes of the chord, counted from 0 and on up the octaves


THEMES = {
    GalaxyName.ANDROMEDA: Theme(  # F sharp minor: wide and slow
        tempo=88,
        chords="F#3 A3 C#4 | D3 A3 F#4 | A3 C#4 E4 | E3 B3 G#4",
        lead=GLASS,
        melody=(
            "F#5 . . C#5 . . G#5 A5 | . . . . F#5 . . . | E5 . . C#5 . . B4 C#5 | . . . . B4 . . . | "
            "F#5 . . C#5 . . G#5 A5 | . . B5 . A5 . F#5 . | C#6 . . B5 . . A5 . | G#5 . . . E5 . . ."
        ),
        bass="x..x....x..x..o.",
        drum="X...x..xX...x.x.",
        runner=GLASS,
        run="0123212301232143",
    ),
    GalaxyName.SOMBRERO: Theme(  # C sharp Phrygian, in three
        tempo=100,
        chords="C#3 G#3 E4 | D3 A3 F#4 | B2 F#3 D4 | C#3 G#3 E4",
        lead=GUITAR,
        melody=(
            "G#4 . . C#5 D5 E5 | D5 . . A4 . . | B4 . D5 F#5 E5 D5 | C#5 . . . . . | "
            "G#5 . . G#5 A5 G#5 | F#5 . . A5 . F#5 | D5 E5 F#5 D5 B4 D5 | C#5 . . G#4 . ."
        ),
        bass="x.....x.o.x.",
        drum="X..x.xX.x.xx",
        runner=GUITAR,
        run="0.21.23.2121",
    ),
    GalaxyName.PINWHEEL: Theme(  # A Lydian: bright, and always turning
        tempo=118,
        chords="A3 C#4 E4 | B3 D#4 F#4 | F#3 A3 C#4 | E3 G#3 B3",
        lead=MARIMBA,
        melody=(
            "E5 . A5 . B5 C#6 . A5 | . D#5 . F#5 . B5 . . | C#6 . A5 . F#5 E5 . F#5 | . G#5 . E5 . . . . | "
            "E5 . A5 . B5 C#6 . E6 | . D#6 . B5 . F#5 . . | A5 . C#6 . B5 A5 . F#5 | . G#5 . B5 . . . ."
        ),
        bass="x..o..x.x..o..x.",
        drum="X.x.X.x.X.x.X.xx",
        runner=MARIMBA,
        run="0240241352403142",
    ),
    GalaxyName.WHIRLPOOL: Theme(  # B Dorian, in seven, so that it never settles
        tempo=108,
        chords="B2 F#3 D4 | E3 B3 G#4 | D3 A3 F#4 | C#3 G#3 E4",
        lead=FLUTE,
        melody=(
            "B5 . A5 . F#5 . . | G#5 . F#5 . E5 . . | F#5 . E5 . D5 . A4 | C#5 . . . . . . | "
            "D6 . C#6 . B5 . F#5 | B5 . G#5 . E5 . . | A5 . F#5 . D5 . F#5 | E5 . . . C#5 . ."
        ),
        bass="x...x...x.o.x.",
        drum="X.x.X.x.X.x.xx",
        runner=GLASS,
        run="43214321432101",
    ),
    GalaxyName.ANTENNAE: Theme(  # F sharp minor again, at a gallop: the first theme's opening, on horns
        tempo=134,
        chords="F#3 A3 C#4 | D3 F#3 A3 | B2 F#3 D4 | C#3 G#3 E4",
        lead=HORN,
        melody=(
            "F#4 . . C#4 . . G#4 A4 | . . . . F#4 . A4 . | B4 . . F#4 . . C#5 D5 | C#5 . . . G#4 . . . | "
            "F#5 . . C#5 . . G#5 A5 | . . . . F#5 . D5 . | B4 . D5 . F#5 . B5 . | G#5 . . . . . E5 ."
        ),
        bass="x.xxx.xxx.xxo.xo",
        drum="X.xxX.x.X.xxX.Xx",
        runner=GUITAR,
        run="3020302040203121",
    ),
}
