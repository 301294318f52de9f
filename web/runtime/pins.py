"""Everything that goes into the runtime, by version and hash. The versions only work as a set."""

from typing import NamedTuple


class Pin(NamedTuple):
    package: str  # its name at its registry
    version: str
    file: str
    sha256: str


PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
WHEEL_TAG = f"cp314-cp314-{PLATFORM}"

PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Pin(
    "numpy",
    "2.6.0",
    f"numpy-2.6.0-{WHEEL_TAG}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
# The name and hash are those in Pyodide's own pyodide-lock.json.
PYGAME_WHEEL = Pin(
    "pygame-ce",
    "2.5.7",
    f"pygame_ce-2.5.7-{WHEEL_TAG}.whl",
    "4113d62cc8dfabb110b6cc0921167ae10ee0cd2c8c5778f9b3c467a92847af8f",
)
PYGAME_WHEEL_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/{PYGAME_WHEEL.file}"
PYGAME_SOURCE = Pin(
    "pygame-ce",
    "2.5.7",
    "pygame_ce-2.5.7.tar.gz",
    "86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51",
)

# Debian's security updates change its patches, never these upstream archives.
DEBIAN_SUITE = "bookworm"
# A suite moves from the first to the second when its support ends.
DEBIAN_ARCHIVES = ("https://ftp.debian.org/debian", "https://archive.debian.org/debian")
C_LIBRARIES = (
    Pin(
        "libsdl2",
        "2.26.5",
        "libsdl2_2.26.5+dfsg.orig.tar.gz",
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    ),
    Pin(
        "libsdl2-image",
        "2.6.3",
        "libsdl2-image_2.6.3+dfsg.orig.tar.gz",
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    ),
    Pin(
        "libsdl2-ttf",
        "2.20.1",
        "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz",
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    ),
    Pin(
        "freetype",
        "2.12.1",
        "freetype_2.12.1+dfsg.orig.tar.xz",
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
    ),
)

# From conda-forge, whose index gives their hashes. Python is there for its C headers.
NODE = ("nodejs=26.10",)
BINARYEN = ("binaryen=121",)
COMPILER = ("emscripten=4.0.9", "clang=21.1.8", f"python={PYTHON}", *NODE)
