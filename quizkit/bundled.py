"""Where the shipped exercises, migrations and app.py are: inside an installed package, or beside it in a checkout."""

from importlib.metadata import distribution
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def streamlit_script(name: str) -> Path:
    """One of the scripts that Streamlit ships, whose file name ends in a hash. Streamlit is not imported."""
    (file,) = Path(str(distribution("streamlit").locate_file("streamlit/static/static/js"))).glob(f"{name}.*.js")
    return file
