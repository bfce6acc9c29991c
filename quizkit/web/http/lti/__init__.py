"""The addresses that an LMS uses, and the pages that stand between its link and ours."""

from starlette.routing import Route

from quizkit.lms.lti import vocabulary
from quizkit.web.http.lti import arriving, endpoints, pages

ROUTES = [
    Route(vocabulary.KEYS, pages.explained(endpoints.key_set)),
    Route(vocabulary.REGISTER, pages.explained(endpoints.register)),
    Route(vocabulary.LOGIN, pages.explained(endpoints.login), methods=["GET", "POST"]),
    Route(vocabulary.LAUNCH, pages.explained(endpoints.launch), methods=["GET", "POST"]),
    Route(arriving.PATH, pages.explained(arriving.arrive), methods=["GET", "POST"]),
]
