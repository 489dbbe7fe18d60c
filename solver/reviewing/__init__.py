"""Review of a student's own work: a path, a count, a trace or a program.

`work` tells written work apart, and `paths`, `counts` and `traces` give the verdict on each kind.
For a trace, `fitting` tries each of the `rules`, and `following` replays the boards under one.
A program is run by `running`, and judged by `trials`.
"""
