"""The names of our cookies."""

SESSION_COOKIE = "quizkit_session"
CSRF_COOKIE = "quizkit_csrf"
SIGNED_OUT_COOKIE = "quizkit_signed_out"  # the OpenID provider must ask the next person here who they are
