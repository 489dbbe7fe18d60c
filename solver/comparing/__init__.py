"""Methods side by side: on given boards, and in the textbook experiment."""
