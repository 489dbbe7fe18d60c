"""Judges a program by trying it on starts of our own.

    files ──run as it is──▶ its start ──run on our starts──▶ events ──checks──▶ findings ──▶ Verdict

`programs` leads. `moving` finds a way to change the start, `goals` finds the goal by experiment,
and `trying` runs the `starts` and `traps` into a `log`. In the runs' events, `frontiers` finds the
`searches`, `numbers` the program's own g and h, `orders` the algorithm, and `answers` what it
reported. That is the `evidence`, which the table in `checks` reads. `verdicts` words the result,
and `tree` draws it.
"""
