"""A browser tab without the browser: it speaks Streamlit's WebSocket, and remembers what is on the page."""

import time
from dataclasses import dataclass
from urllib.parse import parse_qs

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

WIDGETS = ("button", "text_input", "radio", "checkbox")


@dataclass(frozen=True)
class Widget:
    kind: str
    id: str
    label: str
    fragment: str
    place: tuple


class Tab:
    def __init__(self, server, token=""):
        self.server, self.token = server, token
        self.widgets, self.values, self.places = {}, {}, {}
        self.path = self.query = self.page_hash = self.words = ""
        self.charts, self.received = 0, b""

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

    def parameter(self, name):
        return parse_qs(self.query)[name][0]

    def all(self, kind):
        return [widget for widget in self.widgets.values() if widget.kind == kind]

    def button(self, label):
        return next((widget for widget in self.all("button") if widget.label == label), None)

    def hold(self, widget, value):
        """Put a value in a widget without telling the server yet."""
        field = "bool_value" if widget.kind == "checkbox" else "string_value"
        self.values[widget.id] = WidgetState(id=widget.id, **{field: value})

    async def change(self, widget, value):
        self.hold(widget, value)
        return await self._run(widget.fragment)

    async def press(self, label, *, leaving=None):
        """Gives the seconds until the page is drawn. A browser may send the press as part of `leaving` a box."""
        button = self.button(label)
        assert button, f"There is no button {label!r} in: {self.words[-600:]}"
        return await self._run((leaving or button).fragment, WidgetState(id=button.id, trigger_value=True))

    async def _run(self, fragment="", *triggers):
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, self.path, self.page_hash
        state.fragment_id = fragment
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
                rerun = set(message.metadata.run.fragment_ids)
                redrawn = [self.places[fragment] for fragment in rerun] or [()]
                self.widgets = {
                    id: each
                    for id, each in self.widgets.items()
                    if not any(each.place[: len(at)] == at for at in redrawn)
                }
                self.words, self.charts = "", 0
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_not_found":
                self.found = False
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta":
                place, fragment = tuple(message.metadata.delta_path), message.delta.fragment_id
                if message.delta.HasField("add_block"):  # a fragment's first block holds all the rest of it
                    self.places.setdefault(fragment, place)
                self._draw(message.delta.new_element, fragment, place)
            case "script_finished":
                return message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return True

    def _draw(self, element, fragment, place):
        kind = element.WhichOneof("type")
        if kind in WIDGETS:
            widget = getattr(element, kind)
            self.widgets[widget.id] = Widget(kind, widget.id, widget.label, fragment, place)
        elif kind in ("html", "alert"):
            self.words += getattr(element, kind).body
        elif kind == "vega_lite_chart":
            self.charts += 1
