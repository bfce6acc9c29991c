"""What an instructor sets: a quiz's plan, each student's terms, release and scores."""
