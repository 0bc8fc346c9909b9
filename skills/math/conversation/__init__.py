"""The chat: checks, tutoring, working, quizzes, and marking a class."""
