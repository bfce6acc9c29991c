"""A browser tab without the browser: it speaks Streamlit's WebSocket, and remembers what is on the page."""

import time
from dataclasses import dataclass

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect


@dataclass(frozen=True)
class Widget:
    kind: str
    id: str
    label: str


class Tab:
    def __init__(self, server, token=""):
        self.server, self.token = server, token
        self.widgets, self.values = {}, {}
        self.path = self.query = self.page_hash = self.words = ""
        self.received = b""

    async def open(self, path, query=""):
        if not hasattr(self, "socket"):
            self.socket = await connect(
                f"ws://127.0.0.1:{self.server.port}/_stcore/stream",
                subprotocols=["streamlit"],
                additional_headers={"Cookie": f"quizkit_session={self.token}"},
                proxy=None,
                max_size=None,
                open_timeout=120,
                ping_interval=None,
            )
        self.path, self.query, self.page_hash, self.values = path, query, "", {}
        return await self._run()

    async def close(self):
        await self.socket.close()

    def all(self, kind):
        return [widget for widget in self.widgets.values() if widget.kind == kind]

    def hold(self, box, text):
        """Put text in a box without telling the server yet."""
        self.values[box.id] = WidgetState(id=box.id, string_value=text)

    async def press(self, label):
        """Gives the seconds until the page is drawn."""
        button = next((widget for widget in self.all("button") if widget.label == label), None)
        assert button, f"There is no button {label!r} in: {self.words[-600:]}"
        return await self._run(WidgetState(id=button.id, trigger_value=True))

    async def _run(self, *triggers):
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, self.path, self.page_hash
        state.widget_states.widgets.extend([*self.values.values(), *triggers])
        started = time.perf_counter()
        await self.socket.send(request.SerializeToString())
        self.received, self.found = b"", True
        while self._take(await self.socket.recv()):
            pass
        self.values = {id: value for id, value in self.values.items() if id in self.widgets}
        assert "went wrong on our side" not in self.words, self.server.log.read_text()[-3000:]
        return time.perf_counter() - started

    def _take(self, frame):
        """Apply one message. False once the run is over."""
        message, self.received = ForwardMsg.FromString(frame), self.received + frame
        match message.WhichOneof("type"):
            case "new_session":
                self.widgets, self.words = {}, ""
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_not_found":
                self.found = False
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta":
                self._draw(message.delta.new_element)
            case "script_finished":
                return message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return True

    def _draw(self, element):
        kind = element.WhichOneof("type")
        if kind in ("button", "text_input"):
            widget = getattr(element, kind)
            self.widgets[widget.id] = Widget(kind, widget.id, widget.label)
        elif kind in ("html", "alert"):
            self.words += getattr(element, kind).body
