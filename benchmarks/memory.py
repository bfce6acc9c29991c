"""How much memory a benchmark's own process has needed."""

import resource
import sys


def peak_mb() -> float:
    """macOS reports bytes, and Linux kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
