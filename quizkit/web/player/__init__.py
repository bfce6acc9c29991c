"""The player shows every card and illustration. `static` runs in the browser, and the rest prepares what it is sent."""

from typing import Any

Json = dict[str, Any]
