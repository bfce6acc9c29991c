"""An LMS whose every token is made and checked by lti1p3platform, a library that shares no code with ours."""

import json
import threading
from html import escape
from urllib.parse import urlencode

from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from tests.support.lms import INSTRUCTOR, LEARNER, Loopback, rsa

PEOPLE = {"t1": ("Tess Teacher", INSTRUCTOR), "s1": ("Sam <b>Student", LEARNER), "s2": ("Sue Student", LEARNER)}


class Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, issuer, tool):
        key, launch = rsa("independent"), f"{tool}/lti/launch"
        ours = Registration().set_iss(issuer).set_client_id("client").set_deployment_id("deployment")
        ours.set_platform_private_key(key.as_pem(private=True).decode())
        ours.set_platform_public_key(key.as_pem(private=False).decode())
        ours.set_oidc_login_url(f"{tool}/lti/login").set_tool_key_set_url(f"{tool}/lti/keys")
        self._registration = ours.set_launch_url(launch).set_deeplink_launch_url(launch)

    def get_registration_by_params(self, **_):
        return self._registration


class Received(Request):
    def build_metadata(self, asked):
        body = asked.json if "json" in asked.headers.get("Content-Type", "") else None
        return {"method": asked.method, "get_data": asked.query, "headers": asked.headers, "json": body}


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return 302, "", ("Location", url)


class Message(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, data):
        fields = "".join(f'<input type="hidden" name="{n}" value="{escape(data[n])}">' for n in ("state", "id_token"))
        form = f'<form method="post" action="{escape(data["launch_url"])}">{fields}</form>'
        return 200, f"{form}<script>document.forms[0].submit()</script>"


class Grades(AssignmentsGradesService):
    find_lineitems = find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def update_score(self, column, score):
        with self.lms.changed:
            self.lms.changed.notify_all()
            if self.lms.closed:
                self.lms.refusals += 1
                return UpdateScoreStatus.NOTAPPLIED
            self.lms.scores[column, score["userId"]] = score.get("scoreGiven")
        return UpdateScoreStatus.SUCCESS


class Names(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(id="course", label="BML", title="Bayesian learning")

    def get_member_data_page(self, **_):
        members = [{"user_id": id, "name": name, "roles": [role]} for id, (name, role) in PEOPLE.items()]
        return {"content": members, "has_next": False}


class IndependentLms(Loopback):
    """It is on localhost and quizkit on 127.0.0.1, which a browser takes for different sites."""

    def __init__(self, tool):
        super().__init__("localhost")
        self.tool, self.links, self.scores, self.changed = tool, [], {}, threading.Condition()
        self.closed, self.refusals = False, 0

    def address(self, user, link="", course="course", framed=False):
        """Of a launch. `link` is a placed link's number, or "choose"."""
        query = urlencode({"user": user, "hint": json.dumps([str(link), course])})
        return f"{self.url}/{'framed' if framed else 'open'}?{query}"

    def wait_for(self, column, user, score):
        with self.changed:
            assert self.changed.wait_for(lambda: self.scores.get((str(column), user)) == score, 90), self.scores

    def wait_for_refusal(self):
        with self.changed:
            assert self.changed.wait_for(lambda: self.refusals, 90)

    def answer(self, asked):
        configuration, request = Configuration(issuer=self.url, tool=self.tool), Received(asked)
        match asked.path.strip("/").split("/"):
            case ["framed"]:
                return 200, f'<iframe src="/open?{escape(urlencode(asked.query))}" width="100%" height="860"></iframe>'
            case ["open"]:
                login = Login(request, configuration)
                login.set_lti_message_hint(asked.query["hint"])
                return login.initiate_login(asked.query["user"])
            case ["auth"]:
                return self._message(Message(request, configuration), asked.query).lti_launch()
            case ["keys"]:
                return 200, configuration.get_jwks()
            case ["token"]:
                return 200, configuration.get_access_token(asked.form)
            case ["placed"]:
                self.links += configuration.validate_deeplinking_resp(asked.form)
                return 200, f"Placed {len(self.links)}"
            case ["columns", column, "scores"]:
                service = Grades(request, configuration, f"{self.url}/columns")
                service.lms = self
                reply = service.handle_resp(service.handle_update_score, line_item_id=column)
                return reply.code, {"message": reply.message}
            case ["members"]:
                service = Names(request, configuration, f"{self.url}/members")
                reply = service.handle_resp(service.handle_get_members)
                return reply.code, reply.result
        return 404, {}

    def _message(self, message, query):
        (link, course), (name, role) = json.loads(query["lti_message_hint"]), PEOPLE[query["login_hint"]]
        message.set_user_data(query["login_hint"], [role], name)
        message.set_launch_context_claim(course, context_title="Bayesian learning", context_label="BML")
        message.set_nrps(f"{self.url}/members")
        if link == "choose":
            return message.set_dl(f"{self.url}/placed", accept_types={"ltiResourceLink"})
        placed = self.links[int(link)] if link else {}
        message.set_resource_link_claim(link or "menu")
        message.set_custom_parameters_claim(placed.get("custom", {}))
        return message.set_ags(f"{self.url}/columns", f"{self.url}/columns/{link}" if "lineItem" in placed else None)
