"""What a student is asked and answers: variants, tasks, drafts, grades, and the cards that show them."""
