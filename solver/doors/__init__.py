"""The ways in: Python, the page's worker and the command line. They share all that they call."""
