"""Which launches are believed, and where they may lead."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from joserfc import jwt
from joserfc.jwk import OctKey

from quizkit.course.access import OPERATOR, Role
from quizkit.course.lti import platforms
from quizkit.errors import Refused
from quizkit.lms.lti import launching, vocabulary
from tests.support.lms import INSTRUCTOR, LEARNER, LTI, MEMBERSHIP, OWN, rsa

pytestmark = pytest.mark.usefixtures("lms")

CHOOSING = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
OFF_SITE = {"deep_link_return_url": "https://other.example/back", "accept_types": ["ltiResourceLink"]}
WRONG_CLAIMS = [
    ({"aud": "another"}, "meant for another tool"),
    ({"aud": ["client", "another"]}, "meant for another tool"),
    ({"aud": ["client", "another"], "azp": "another"}, "meant for another tool"),
    ({"aud": "another", "azp": "client"}, "meant for another tool"),
    ({"iss": "https://other.example"}, "another issuer"),
    ({f"{LTI}deployment_id": "2"}, "deployment '2' is not registered"),
    ({f"{LTI}deployment_id": ""}, "deployment_id is missing"),
    ({"exp": 1_000_000}, "has expired"),
    ({"exp": None}, "exp is missing"),
    ({"exp": "NaN"}, "exp is missing or malformed"),
    ({"iat": 9e9}, "dated in the future"),
    ({"nbf": 9e9}, "dated in the future"),
    ({"sub": None}, "did not say who you are"),
    ({f"{LTI}version": "1.1"}, "not for LTI 1.3"),
    ({f"{LTI}message_type": "LtiStartProctoring"}, "something other than"),
    ({f"{LTI}context": None}, "did not name a course"),
    ({f"{LTI}roles": {"a": 1}}, "roles is missing or malformed"),
    ({f"{LTI}roles": ["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"]}, "does not list you"),
    ({f"{LTI}target_link_uri": f"{OWN}.other.example/"}, "leads to another site"),
    ({f"{LTI}message_type": "LtiDeepLinkingRequest", CHOOSING: OFF_SITE}, "not one of its registered hosts"),
]


def encoded(part):
    return base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=")


def test_each_wrong_claim_is_refused_in_its_own_words(lms):
    assert lms.launch("ana", aud=["client", "another"], azp="client").identity.subject == "ana"
    for changes, sentence in WRONG_CLAIMS:
        with pytest.raises(Refused, match=sentence):
            lms.launch("ana", **changes)


def test_only_the_platforms_own_signature_will_do(lms, campus):
    public = OctKey.import_key(lms.key.as_dict()["n"])
    forgeries = [
        (lambda claims: f"{encoded({'alg': 'none'})}.{encoded(claims)}.", "not signed with an RSA key"),
        (lambda claims: jwt.encode({"alg": "HS256", "kid": "first"}, claims, public), "not signed with an RSA key"),
        (lambda claims: jwt.encode({"alg": "RS256", "kid": "first"}, claims, rsa("second")), "signature is not"),
        (lambda claims: jwt.encode({"alg": "RS256", "kid": "second"}, claims, rsa("second")), "signature is not"),
        (lambda claims: f"{encoded({'alg': 'RS256'})}.{encoded(claims)}.", "signature is not"),
        (lambda claims: f"{encoded([])}.{encoded(claims)}.", "cannot be read"),
        (lambda _: "", "cannot be read"),
        (lambda _: "é.é.é", "cannot be read"),
    ]
    for forge, sentence in forgeries:
        login, nonce = lms.login()
        with pytest.raises(Refused, match=sentence):
            launching.finish(campus, {"state": login.state, "id_token": forge(lms.claims(nonce, "ana"))}, login.proof)
    assert len(lms.asked) == 1


def test_a_launch_ends_once_and_in_the_browser_that_began_it(lms, campus, clock):
    (login, nonce), (other, _), (slow, slow_nonce) = lms.login(), lms.login(), lms.login()
    posted = {"state": login.state, "id_token": lms.sign(lms.claims(nonce, "ana"))}
    for proof in ("", other.proof):
        with pytest.raises(Refused, match="began in another browser"):
            launching.finish(campus, posted, proof)
    assert launching.finish(campus, posted, login.proof).role is Role.STUDENT
    with pytest.raises(Refused, match="has been used already"):
        launching.finish(campus, posted, login.proof)
    with pytest.raises(Refused, match="belongs to another launch"):
        launching.finish(campus, {**posted, "state": other.state}, other.proof)
    clock.advance(minutes=10)
    with pytest.raises(Refused, match="has expired"):
        launching.finish(campus, {"state": slow.state, "id_token": lms.sign(lms.claims(slow_nonce, "a"))}, slow.proof)


def test_a_login_goes_only_to_a_registered_platform(lms, campus):
    assert lms.login(lti_message_hint="a&b")[0].url.startswith(f"{lms.url}/auth_url?scope=openid&")
    wrong = [
        ({"iss": "https://other.example"}, "not registered"),
        ({"client_id": "another"}, "not registered"),
        ({"target_link_uri": "https://other.example/"}, "leads to another site"),
        ({"target_link_uri": f"{OWN}@other.example/"}, "leads to another site"),
        ({"login_hint": ""}, "This address is for an LMS"),
    ]
    for asked, sentence in wrong:
        with pytest.raises(Refused, match=sentence):
            lms.login(**asked)
    lms.register(client_id="another")
    with pytest.raises(Refused, match="more than once"):
        lms.login()
    assert "client_id=another" in lms.login(client_id="another")[0].url


def test_each_deployment_is_a_platform_of_its_own(lms, campus):
    second = platforms.add_deployment(campus, OPERATOR, lms.platform.id, "2")
    assert [lms.launch("ana", **{f"{LTI}deployment_id": id}).platform_id for id in (1, 2)] == [1, second.id]


def test_keys_are_fetched_once_for_a_hall_and_again_when_they_change(lms, clock):
    with ThreadPoolExecutor(4) as pool:
        assert len(list(pool.map(lms.launch, "abcdefgh"))) == 8
    assert len(lms.asked) == 1
    lms.key = rsa("second")
    assert lms.launch("ana") and len(lms.asked) == 2
    lms.answer = lambda _: (503, {})
    clock.advance(hours=2)
    assert lms.launch("ana") and lms.launch("ben") and len(lms.asked) == 3
    lms.key = rsa("first")
    with pytest.raises(Refused, match=r"keys could not be fetched\. The LMS answered 503"):
        lms.launch("ana")


def test_only_roles_in_the_course_count():
    assistant = [INSTRUCTOR, f"{MEMBERSHIP}/Instructor#TeachingAssistant"]
    cases = [assistant, ["Instructor"], [LEARNER, "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"]]
    assert [vocabulary.role(each) for each in (*cases, [f"{MEMBERSHIP}#Mentor"], [])] == [
        *(Role.STAFF, Role.INSTRUCTOR, Role.STUDENT, None, None)
    ]
