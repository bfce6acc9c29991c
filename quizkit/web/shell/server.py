"""The running server: its settings, its one campus, and what it does on starting and stopping."""

import functools
import gc
import logging
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from streamlit import config

from quizkit import switches
from quizkit.authoring import folders
from quizkit.course import housekeeping
from quizkit.course.campus import Campus
from quizkit.course.rosters import links
from quizkit.errors import Unavailable
from quizkit.lms import openid
from quizkit.lms.lti import sender

log = logging.getLogger(__name__)

_MACOS_OPEN_FILES = 10_240  # it reports no upper limit, but may refuse more than this

OPTIONS: dict[str, object] = {
    "browser.gatherUsageStats": False,
    "client.disableDataExport": True,  # that download would leave a student's "=1+1" live in a spreadsheet
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "viewer",
    "global.disableWidgetStateDuplicationWarning": True,  # the picker gives a box a value and a default
    "runner.fastReruns": False,  # a run is never abandoned between a click and its write
    "runner.postScriptGC": False,  # with SciPy loaded, it costs 200 ms a run
    "server.fileWatcherType": "none",
    "server.maxUploadSize": 30,
    "theme.baseRadius": "0.5rem",
    "theme.headingFontSizes": ["2rem", "1.45rem", "1.2rem", "1.05rem"],
    "theme.paddingTop": "1.5rem",
    "theme.light.primaryColor": "#2459c4",
    "theme.dark.primaryColor": "#3a70dd",
}


@functools.cache
def campus() -> Campus:
    own = switches.course_folder()
    return Campus.open(switches.database(), folders.in_use(own) if own else folders.in_use(), **switches.ways_in())


@functools.cache
def provider() -> openid.Provider | None:
    return openid.from_environment()


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for option, value in OPTIONS.items():
        config.set_option(option, value)
    allow_open_files()
    provider()  # settings that are half given stop the server here
    for problem in campus().catalogue.problems:
        log.warning("%s", problem)
    with suppress(Unavailable):  # logged where it arose; /healthz fails until the database can be written
        _welcome()
    gc.freeze()  # what is loaded by now stays for good, and each full collection would stall the hall to look at it
    stop = threading.Event()
    for job in (housekeeping.keep_house, sender.keep_sending):
        threading.Thread(target=job, args=(campus(), stop), daemon=True).start()
    yield
    stop.set()


def allow_open_files() -> None:
    """Each open page holds up to five, so a shell's usual limit of 1,024 would turn the 200th student away."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MACOS_OPEN_FILES if most == resource.RLIM_INFINITY else most
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _welcome() -> None:
    host = config.get_option("server.address")
    host = "localhost" if host in (None, "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{host}:{config.get_option('server.port')}"
    print(f"quizkit is at {address}", flush=True)
    if token := links.setup_link(campus()):
        print(f"To become its first instructor, open this one-time link:\n{address}{links.path(token)}", flush=True)
