"""Scripts, styles and fonts, from memory and compressed once.

A phone's first visit asks for about a hundred, and a hall's phones come together. Each address holds a hash of its
content, so a browser may keep the file for good.
"""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from quizkit.web.shell import modules

_FOLDERS = {"/static": Path(str(resources.files("streamlit"))) / "static" / "static", modules.ADDRESS: modules.FOLDER}
_TEXT = {".js": "text/javascript", ".css": "text/css"}  # named here, since Windows may have other types for them
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_LOADER = ThreadPoolExecutor(1, "assets")


class Assets:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._files = {
            f"{address}/{file.relative_to(folder).as_posix()}": file
            for address, folder in _FOLDERS.items()
            for file in folder.rglob("*")
            if file.suffix in (*_TEXT, ".woff2")
        }
        self._loaded: dict[tuple[Path, bool], bytes] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        if file is None:
            return await self._app(scope, receive, send)
        packed = file.suffix in _TEXT and "gzip" in Headers(scope=scope).get("accept-encoding", "")
        content = self._loaded.get((file, packed))
        if content is None:
            content = await asyncio.get_running_loop().run_in_executor(_LOADER, self._load, file, packed)
        headers = _HEADERS | {"Content-Encoding": "gzip"} if packed else _HEADERS
        kind = _TEXT.get(file.suffix, "font/woff2")
        return await Response(content, headers=headers, media_type=kind)(scope, receive, send)

    def _load(self, file: Path, packed: bool) -> bytes:
        if (file, packed) not in self._loaded:
            content = file.read_bytes()
            self._loaded[file, packed] = gzip.compress(content, 6) if packed else content
        return self._loaded[file, packed]


MIDDLEWARE = [Middleware(Assets)]
