"""Checks mathematical answers: in chat, in quizzes and for whole sheets."""
