"""Numbers in a question, as digits or words."""

import re
from dataclasses import dataclass

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"  # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: i for i, word in enumerate(_UNITS.split())} | {w: 20 + 10 * i for i, w in enumerate(_TENS.split())}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_PARTS = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fifth": 5, "tenth": 10}
_DIGITS = re.compile(r"[0-9,]{0,15}\.?[0-9]{1,15}")
NUMBER_WORDS = frozenset([*_VALUES, *_SCALES, *_PARTS])


@dataclass(frozen=True)
class Number:
    value: float
    share: bool = False
    """Written as a percentage, a decimal or a fraction. `value` is then 0.9 for both 90% and 0.9."""
    decimal: bool = False


def read_number(words: list[str], at: int) -> tuple[Number, int] | None:
    """The number that starts at a word, and how many words it takes."""
    first, rest = words[at], [*words[at + 1 : at + 5], "", "", "", ""]
    if first == "half" and rest[:2] == ["a", "percent"]:
        return Number(0.005, share=True), 3
    if first in _PARTS and (first == "half" or rest[0] == "of" or words[at - 1 : at] == ["a"]):
        return Number(1 / _PARTS[first], share=True), 1
    if first in _VALUES or first in _SCALES:
        value = float(_VALUES.get(first, _SCALES.get(first, 0)))
    elif _DIGITS.fullmatch(first):
        value = float(first.replace(",", ""))
    else:
        return None
    used = 1
    if first in _VALUES and rest[0] in _PARTS:
        return Number(value / _PARTS[rest[0]], share=True), 2
    if first in _TENS.split() and 0 < _VALUES.get(rest[0], 0) < 10:
        value, used = value + _VALUES[rest.pop(0)], 2
    elif rest[0] in _SCALES:
        value, used = value * _SCALES[rest.pop(0)], 2
    if rest[0] in ("%", "percent", "percents", "pct") or rest[:2] == ["per", "cent"]:
        return Number(round(value / 100, 12), share=True), used + 1 + (rest[0] == "per")
    return Number(value, share="." in first, decimal="." in first), used
