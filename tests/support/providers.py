"""A stand-in OpenID provider on loopback, which can lie, fail and hang. It insists on PKCE and the secret."""

import base64
import hashlib
import json
import secrets
import threading
from urllib.parse import parse_qsl, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey, KeySet
from werkzeug import Request, Response
from werkzeug.serving import make_server

CLIENT, SECRET = "quizkit", "a-secret-for-tests"


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def new_key():
    return ECKey.generate_key("P-256", auto_kid=True)


def signed(claims, key):
    return jwt.encode({"alg": "ES256", "kid": key.kid}, claims, key)


class StandIn:
    def __init__(self):
        self._server = make_server("127.0.0.1", 0, Request.application(self._answer), threaded=True)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        self.key, self.asked, self.codes = new_key(), [], {}
        self.sign = lambda claims: signed(claims, self.key)
        self.replies = {}  # by path, a function that gives a response in place of the usual one
        self.userinfo = {}
        self.discovery = {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
        }

    def approve(self, address, now, /, **claims):
        """Sign someone in at the address that quizkit sent them to. Gives where they are sent back to."""
        asked = dict(parse_qsl(urlsplit(address).query))
        assert address.startswith(f"{self.url}/authorize?") and asked["code_challenge_method"] == "S256"
        at, code = int(now.timestamp()), secrets.token_hex(8)
        usual = {"iss": self.url, "sub": "u-1", "aud": CLIENT, "iat": at, "exp": at + 300, "nonce": asked["nonce"]}
        claims = {name: value for name, value in (usual | {"name": "Dev Rao"} | claims).items() if value is not None}
        self.codes[code] = asked, claims
        return f"{asked['redirect_uri']}?code={code}&state={asked['state']}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        self.asked.append(request.path)
        if request.path in self.replies:
            return self.replies[request.path]()
        documents = {
            "/.well-known/openid-configuration": lambda: self.discovery,
            "/keys": lambda: KeySet([self.key]).as_dict(private=False),
            "/token": lambda: self._tokens(request),
            "/userinfo": lambda: self.userinfo,
        }
        document = documents[request.path]()
        return Response(json.dumps(document), 400 if "error" in document else 200, mimetype="application/json")

    def _tokens(self, request):
        form, basic = request.form, request.authorization
        in_form = self.discovery.get("token_endpoint_auth_methods_supported") == ["client_secret_post"]
        given = (form["client_id"], form["client_secret"]) if in_form else (basic.username, basic.password)
        if given != (CLIENT, SECRET):
            return {"error": "invalid_client"}
        asked, claims = self.codes.pop(form["code"], ({}, {}))
        proof = base64url(hashlib.sha256(form["code_verifier"].encode()).digest())
        if (asked.get("code_challenge"), asked.get("redirect_uri")) != (proof, form["redirect_uri"]):
            return {"error": "invalid_grant"}
        return {"access_token": "access", "token_type": "Bearer", "expires_in": 30, "id_token": self.sign(claims)}
