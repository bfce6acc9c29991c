"""Drives the real app on loopback, beside a bare Streamlit form: `python -m benchmarks.load [SCENARIO]...`."""

import asyncio
import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.load import scenarios

resource.setrlimit(
    resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2
)  # two sockets a student

for name in sys.argv[1:] or ("cpu", "hall", "hand_in", "closed_quizzes", "history", "memory"):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(getattr(scenarios, name)(Path(folder)))
    sys.stdout.flush()
