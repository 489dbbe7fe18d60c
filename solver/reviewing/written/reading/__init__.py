"""What a text says, with no judgement of it.

`tokens` knows the words of a line, and `tables` its columns. From those `sheet` makes a row of
`mentions`: each a board, with what it is called and the numbers beside it. `steps` gives each way to
find a search in that row. `claims` reads lengths and counts, `method` the algorithm that the work
names, and `exported` a trace that Eightfold wrote as JSON.
"""
