"""What a text says, with no judgement of it.

`tokens` knows the words of a line. `phrases` makes them into `mentions`: each a board, with what it
is called and the numbers beside it. `passages` does so line by line, with the help of `tables`,
`labels` and `captions`, and `sheet` gathers the whole. `steps` gives each way to find a search in
it. `claims` reads lengths and counts, `method` the algorithm that the work names, and `exported` a
trace that Eightfold wrote as JSON.
"""
