"""Small numbers that are written out: `twenty-six moves`, `二十六步`."""

import re

_TO_NINETEEN = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_VALUES = {word: value for value, word in enumerate(_TO_NINETEEN.split())}
_VALUES |= {"twenty": 20, "thirty": 30, "forty": 40}
_DIGITS = "零一二三四五六七八九"
_WORD = "|".join(_VALUES)
# `One move` is seldom a length.
_ENGLISH = re.compile(rf"\b(?!one\b)(?:{_WORD})(?:[- ](?:{_WORD}))?(?=[ -](?:move|step))")
_CHINESE = re.compile(
    rf"(?<=[共要需用少是为])([{_DIGITS}]?十)?([{_DIGITS}])?(?<![共要需用少是为])(?=步)"
)


def with_digits(text: str) -> str:
    return _CHINESE.sub(_chinese, _ENGLISH.sub(_english, text))


def _english(number: re.Match[str]) -> str:
    return str(sum(_VALUES[word] for word in re.split("[- ]", number[0])))


def _chinese(number: re.Match[str]) -> str:
    tens, units = number.groups("")
    count_of_tens = _DIGITS.index(tens[0]) if len(tens) == 2 else len(tens)
    return str(10 * count_of_tens + _DIGITS.index(units or "零"))
