"""Which of a program's searches are of the kind that was meant."""

from solver.reviewing.trials.evidence import Evidence
from solver.reviewing.trials.skipping import algorithm_named
from solver.reviewing.verdict import Brief


def of_the_kind_meant(every: list[Evidence], brief: Brief) -> list[Evidence]:
    """Of several, those that fit what was meant or are named after it. Failing that, the only one
    that fits nothing else."""
    meant, heuristic = brief.named.get("algorithm"), brief.named.get("heuristic")
    if len(every) == 1 or meant is None:
        return _surest(every)
    fitting = [each for each in every if meant in each.fits]
    named = [each for each in every if _algorithm_by_name(each) == meant]
    chosen = _surest([each for each in fitting if each in named] or fitting or named)
    with_that_h = [each for each in chosen if heuristic and _heuristic_of(each) == heuristic]
    unexplained = [each for each in every if not each.fits]
    return with_that_h or chosen or (unexplained if len(unexplained) == 1 else [])


def is_plainly_the_one(evidence: Evidence, meant: object) -> bool:
    """With other searches skipped, the one that is left must not be a helper of theirs."""
    streams = evidence.begun[0].streams if evidence.begun else {}
    is_named_so = any(algorithm_named(each.site.place.function) == meant for each in streams)
    has_an_h = bool(evidence.settings.heuristic and evidence.h and evidence.h.column)
    return meant in evidence.fits or is_named_so or has_an_h


def _surest(candidates: list[Evidence]) -> list[Evidence]:
    """Beside a search that pops, one that does not may be only its echo."""
    popping = [each for each in candidates if each.site and each.site.kind == "popped"]
    return popping or candidates


def _algorithm_by_name(evidence: Evidence) -> str | None:
    return evidence.site and algorithm_named(evidence.site.place.function)


def _heuristic_of(evidence: Evidence) -> str | None:
    return evidence.h.formula.name if evidence.h and evidence.h.formula else None
