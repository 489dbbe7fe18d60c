"""What is held against a text, once it is read.

`order` judges the boards taken: `fitting` tries each of the `rules` on them, and `mistakes` finds a
start on which a known one does harm. `values` checks g, h and f, `bounds` those of IDA*,
`relatives` the children and parents, and `lists` OPEN and CLOSED. `paths`, `lengths` and `counts`
check what the work gives as its answer.
"""
