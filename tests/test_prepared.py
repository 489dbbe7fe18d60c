"""The replies that the build put in the page, against those that the solver gives now."""

import gzip
import json
import re
from base64 import b64decode
from random import Random

from solver.cli.site import PAGE
from tools.prepared import reply_to


def test_each_prepared_reply_equals_the_live_one():
    opening = re.search(
        r'id="assets/opening-[^>]*>([^<]*)', (PAGE / "index.html").read_text("utf-8")
    )
    [verdicts] = PAGE.glob("assets/verdicts-*")
    early, late = (
        json.loads(gzip.decompress(p)) for p in (b64decode(opening[1]), verdicts.read_bytes())
    )
    assert {"search", "explain", "lessonFacts"} <= {name for name, *_ in early}
    assert len(late) == 2 * (6 + 6 + 7)  # Nilsson's heuristic is for one of the three goals
    Random(1).shuffle(early)  # so that no reply can lean on the one before
    for name, arguments, reply in early + late:
        assert reply_to(name, arguments) == reply, (name, arguments)
