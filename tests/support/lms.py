"""Our own stand-in for an LMS, on loopback. It has the vendors' habits, and fails on request."""

import functools
import json
import threading
from dataclasses import dataclass
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from quizkit.course.access import OPERATOR
from quizkit.course.lti import keys, launches, platforms
from quizkit.lms.lti import launching, vendors

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = f"{MEMBERSHIP}#Learner", f"{MEMBERSHIP}#Instructor"
OWN = "https://quiz.example.edu"


@functools.cache
def rsa(name):
    return RSAKey.generate_key(2048, {"kid": name})


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def json(self):
        return json.loads(self.body)


class Loopback:
    """A web server whose `answer` gives a status, a body and any headers. Text is sent as HTML, all else as JSON."""

    def __init__(self, host="127.0.0.1"):
        self.asked, self.closing, outer = [], threading.Event(), self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
                asked = Asked(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
                outer.asked.append(asked)
                if not (reply := outer.answer(asked)):
                    return
                status, content, *headers = reply
                kind = "text/html; charset=utf-8" if isinstance(content, str) else "application/json"
                content = (content if isinstance(content, str) else json.dumps(content)).encode()
                self.send_response(status)
                for name, value in (("Content-Type", kind), ("Content-Length", len(content)), *headers):
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://{host}:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, asked):
        return 404, {}

    def close(self):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()


class StandIn(Loopback):
    """Each of `faults` is a function of a request. It answers the next score in the usual answer's stead."""

    def __init__(self, campus):
        super().__init__()
        self.campus, self.key, self.offer = campus, rsa("first"), {}
        self.users, self.columns, self.scores, self.posted, self.faults, self.tokens = [], {}, {}, [], [], {}
        self.made = 0

    def register(self, **settings):
        given = {name: f"{self.url}/{name}" for name in ("auth_url", "token_url", "keys_url")}
        platform = vendors.VENDORS["other"].platform(self.url, OWN, "client", "1", given, [])
        self.platform = platforms.add(self.campus, OPERATOR, platforms.Platform(**{**vars(platform), **settings}))
        return self

    def claims(self, nonce, subject, role=LEARNER, activity="", course="c1", **changes):
        now = int(self.campus.now().timestamp())
        scopes = [f"{AGS}scope/lineitem", f"{AGS}scope/score"]
        return {
            "iss": self.url,
            "aud": "client",
            "iat": now,
            "exp": now + 60,
            "nonce": nonce,
            "sub": subject,
            "name": subject.title(),
            "email": f"{subject}@example.edu",
            f"{LTI}version": "1.3.0",
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}deployment_id": "1",
            f"{LTI}target_link_uri": f"{self.platform.own_url}/lti/launch",
            f"{LTI}resource_link": {"id": 7},
            f"{LTI}roles": [role] if isinstance(role, str) else role,
            f"{LTI}context": {"id": course, "title": "Statistics", "label": "STAT 1"},
            f"{LTI}custom": {"quizkit_activity": activity} if activity else [],
            f"{AGS}claim/endpoint": {"scope": scopes, "lineitems": f"{self.url}/columns?type_id=1"},
            "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/users"
            },
            **changes,
        }

    def sign(self, claims):
        return jwt.encode({"alg": "RS256", "kid": self.key.kid}, claims, self.key)

    def login(self, **asked):
        """The login, and the nonce that it asks for."""
        login = launching.begin(self.campus, {"iss": self.url, "login_hint": "x", **asked}, "127.0.0.1")
        return login, dict(parse_qsl(urlsplit(login.url).query))["nonce"]

    def launch(self, *who, **changes):
        login, nonce = self.login()
        posted = {"state": login.state, "id_token": self.sign(self.claims(nonce, *who, **changes))}
        return launching.finish(self.campus, posted, login.proof)

    def arrive(self, *who, **changes):
        return launches.arrive(self.campus, self.launch(*who, **changes), None)

    def link(self, school, course="c1"):
        launch = self.launch("teacher", INSTRUCTOR, course=course)
        launches.link_account(self.campus, school.teacher, launch)
        launches.link_course(self.campus, launch, school.stats.id)
        return self

    def add_column(self, activity, **more):
        self.made += 1
        column = {"id": f"{self.url}/columns/{self.made}?type_id=1", "resourceId": activity, **more}
        self.columns[str(self.made)] = column
        return column

    def grade(self, subject, column="1"):
        score = self.scores[column, subject]
        return score.get("scoreGiven") if score["gradingProgress"] == "FullyGraded" else None

    def hang(self, _):
        self.closing.wait()

    def answer(self, asked):
        if asked.path == "/keys_url":
            return 200, {"keys": [{"kty": "oct", "k": "AA"}, self.key.as_dict(private=False)]}
        if asked.path == "/token_url":
            return self._token(asked.form)
        if asked.path == "/configuration":
            ours = {"authorization_endpoint": "auth_url", "token_endpoint": "token_url", "jwks_uri": "keys_url"}
            ours = {name: f"{self.url}/{path}" for name, path in {**ours, "registration_endpoint": "register"}.items()}
            return 200, {"issuer": self.url, **ours, **self.offer}
        if asked.path == "/register":
            tool = {"https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": self.offer.get("id")}}
            allowed = asked.headers["Authorization"] == "Bearer invited"
            return (200, {"client_id": "client", **tool}) if allowed else (401, {"error": "Who are you?"})
        scope = self.tokens.get(asked.headers.get("Authorization", "").removeprefix("Bearer "), "")
        if asked.path == "/users" and scope.endswith("contextmembership.readonly"):
            return self._page(asked, self.users, lambda some: {"members": some})
        if asked.path == "/columns" and scope.endswith("lineitem"):
            if asked.method == "GET":
                return self._page(asked, list(self.columns.values()), list)
            return 201, self.add_column(asked.json["resourceId"], **asked.json)
        if asked.path.endswith("/scores") and scope.endswith("score") and asked.query == {"type_id": "1"}:
            self.posted.append(asked.json)
            return (self.faults.pop(0) if self.faults else self.keep)(asked)
        return 401, {}

    def keep(self, asked):
        """Like Moodle, it wants each timestamp a whole second after the last."""
        score, column = asked.json, asked.path.split("/")[2]
        if column not in self.columns:
            return 404, {}
        last = self.scores.get((column, score["userId"]))
        if last and _second(last) >= _second(score):
            return 409, {"reason": "Too old"}
        self.scores[column, score["userId"]] = score
        return 200, {}

    def _token(self, form):
        claims = jwt.decode(form["client_assertion"], KeySet.import_key_set(keys.published(self.campus))).claims
        if (claims["sub"], claims["aud"]) != ("client", f"{self.url}/token_url"):
            return 400, {"error": "invalid_client"}
        self.tokens[claims["jti"]] = form["scope"]
        return 200, {"access_token": claims["jti"], "expires_in": 3600}

    def _page(self, asked, everything, wrap):
        """Two at a time. Like Canvas, it names several pages in one header, and minds their case."""
        start, base = int(asked.query.get("Mark", "At0").removeprefix("At")), f"{self.url}{asked.path}?Mark=At"
        links = [f'<{base}0>; rel="first"'] + [f'<{base}{start + 2}>; rel="next"'] * (start + 2 < len(everything))
        return 200, wrap(everything[start : start + 2]), ("Link", ",".join([*links, f'<{base}9>; rel="last"']))


def _second(score):
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())
