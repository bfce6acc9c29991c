"""The names of our cookies."""

SESSION_COOKIE = "quizkit_session"
CSRF_COOKIE = "quizkit_csrf"
