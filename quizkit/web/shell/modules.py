"""Where the player's files are served. The address changes with their content, so a browser may keep them for good."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "player" / "static"

_CONTENT = b"".join(file.read_bytes() for file in sorted(FOLDER.rglob("*.*")))
ADDRESS = f"/_player/static/{hashlib.sha256(_CONTENT).hexdigest()[:12]}"
