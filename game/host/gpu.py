"""WebGL that is emulated on the CPU is slower than SDL's own software renderer."""

_EMULATORS = ("swiftshader", "llvmpipe", "softpipe", "software", "basic render")


def is_real_gpu(name: str) -> bool:
    """`name` is the browser's for its WebGL renderer, and empty if it has none."""
    return bool(name) and not any(emulator in name.lower() for emulator in _EMULATORS)
