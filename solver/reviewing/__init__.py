"""Review of a student's own work: a path, a count, a trace or a program.

`work` tells those apart, and `paths`, `counts`, `traces` and `programs` give the verdict on each.
For a trace, `fitting` tries each of the `rules`, and `following` replays the boards under one.
 `watching` runs a program to see which boards it takes.
"""
