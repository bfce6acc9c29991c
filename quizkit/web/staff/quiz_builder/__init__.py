"""The Quiz builder page: the table of quizzes, the form that edits one, and who has begun it or has an extension."""
