"""Judges a program by trying it on starts of our own.

    files ──run as it is──▶ its start ──run on our starts──▶ events ──checks──▶ findings ──▶ Verdict

`trying` leads. `moving` finds a way to change the start, `goals` finds the goal by experiment, and
`starts` chooses the starts. In the runs' events, `searches` finds the boards that were taken,
`numbers` the program's own g and h, `orders` the algorithm, and `answers` what it reported. That is
the `evidence`, which the table in `checks` reads. `verdicts` words the result, and `tree` draws it.
"""
