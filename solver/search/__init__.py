"""The searches. docs/reading-guide.md takes you through three of them."""
