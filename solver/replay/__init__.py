"""Reading a finished trace: step by step, in words, on the map, and as a result."""
