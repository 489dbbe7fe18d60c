"""Worked examples, each as the address that opens it. The page starts on the first."""

EXAMPLES: dict[str, dict[str, str]] = {
    "first": {"board": "152430786"},
    "nilsson": {
        "board": "283164705",
        "goal": "123804765",
        "heuristic": "misplaced",
        "order": "lurd",
    },
    "judge": {"board": "234150768"},
    "russell-norvig": {"board": "724506831", "goal": "012345678"},
    "hardest": {"board": "867254301", "algorithm": "bfs"},
    "race": {"board": "072461358"},
    "meeting": {"board": "123408765", "algorithm": "bidirectional"},
    "rounds": {"board": "123867405", "algorithm": "idastar"},
    "reopening": {"board": "623108745", "weight": "2"},
    "fifteen": {"board": "5,1,7,3/9,2,11,4/13,0,15,8/6,14,10,12"},
    "unsolvable": {"board": "123456870"},
}
