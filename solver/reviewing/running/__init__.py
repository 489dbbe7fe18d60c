"""Runs a student's program, and notes what it does. It judges nothing.

`rewriting` puts probes into the program's syntax tree, `values` finds the boards in what passes
through them, and `watcher` turns those into `events`. `runner` does one run, in the `surroundings`
that a program expects.

All this happens only in a Python that is thrown away afterwards: the page's guest worker, or the
process that `process` starts.
"""
