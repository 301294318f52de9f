"""A short fingerprint of numbers, the same on every machine."""

import hashlib
import struct

import numpy as np
from numpy.typing import ArrayLike

DIGEST_LENGTH = 16  # hex digits


def digest(*values: ArrayLike) -> str:
    """Each value is a number, or an array or regular nest of numbers."""
    fingerprint = hashlib.sha256()
    for value in values:
        # Adding zero turns -0.0 into 0.0: processors disagree on which is the larger.
        numbers = np.asarray(value, np.float64) + 0.0
        fingerprint.update(struct.pack("<d", numbers.size) + numbers.astype("<f8").tobytes())
    return fingerprint.hexdigest()[:DIGEST_LENGTH]
