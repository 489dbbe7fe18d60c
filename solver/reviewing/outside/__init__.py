"""Judges a program from the outside, by its answers: one in any language, or a Python function.

A subject has ways to be given a start: `commands` for a program that a command runs, and
`functions` for a function. `answers` learns from the easiest starts which part of the output is the
answer. `trials` then looks for the easiest start on which that is wrong.
"""
