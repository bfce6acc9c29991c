"""Drives the real app on loopback, beside a bare Streamlit form: `python -m benchmarks.load [SCENARIO]...`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks.load import scenarios
from quizkit.web.shell.server import allow_open_files

allow_open_files()

for name in sys.argv[1:] or ("cpu", "hall", "hand_in", "closed_quizzes", "history", "memory"):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(getattr(scenarios, name)(Path(folder)))
    sys.stdout.flush()
