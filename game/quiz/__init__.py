"""The quiz: plain buzzers here, and in `night` one with questions or a quizmaster."""
