"""What turns a search into a lesson: its timeline, its explanations and boards to try."""
