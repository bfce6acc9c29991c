"""The web app, for `quizkit serve` and `streamlit run app.py`. Streamlit looks for this literal call."""

import streamlit as st

from quizkit.web.http import accounts, assets, downloads, guard, joining, lti, player
from quizkit.web.shell import frame, server

app = st.App(
    frame.main,
    routes=[*player.ROUTES, *accounts.ROUTES, *downloads.ROUTES, *joining.ROUTES, *lti.ROUTES],
    middleware=[*guard.MIDDLEWARE, *assets.MIDDLEWARE, *player.MIDDLEWARE],
    lifespan=server.lifespan,
    on_script_error=frame.apologize,
)
