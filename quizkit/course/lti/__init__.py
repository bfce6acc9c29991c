"""What is stored and decided about an LMS that speaks LTI. The protocol itself is in `quizkit.lms.lti`.

A platform is one registration of an LMS. A course is one of its courses, and is linked to one of our classes.
"""
