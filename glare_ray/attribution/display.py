"""Explanations on a terminal, in HTML and in LaTeX.

Positive is blue and negative orange, which colour-blind readers can tell apart; negative is also underlined.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from glare_ray.escaping import LATEX

_BLUE, _ORANGE = (86, 165, 233), (240, 150, 20)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """One text, or one segment of a text too long for the model. Offsets index `text`."""

    text_id: int
    segment: int
    text: str
    score: float
    baseline_score: float
    evaluations: int
    estimated_error: float | None
    hit_budget: bool
    tokens: list[dict[str, Any]]
    words: list[dict[str, Any]]

    def pieces(self) -> Iterator[tuple[str, dict[str, Any] | None]]:
        """The whole text, safe to show: each word, and the gaps between."""
        at = 0
        for word in self.words:
            yield _printable(self.text[at : word["start"]]), None
            yield _printable(word["word"]), word
            at = word["end"]
        yield _printable(self.text[at:]), None

    def caption(self) -> str:
        parts = [f"segment {self.segment + 1}"] * bool(self.segment)
        parts += [f"score {self.score:+.3f}", f"baseline {self.baseline_score:+.3f}", f"{self.evaluations} evaluations"]
        if self.estimated_error is not None:
            parts.append(f"estimated error {self.estimated_error:.1%}")
        return ", ".join(parts) + ". NOT CONVERGED: it hit its budget" * self.hit_budget

    def strongest(self, count: int = 5) -> str:
        groups: dict[int, list[dict[str, Any]]] = {}
        for word in self.words:
            if word["shown"]:
                groups.setdefault(word["group"], []).append(word)
        top = sorted(groups.values(), key=lambda words: -abs(words[0]["shown"]))[:count]
        return _printable(", ".join(f"{' '.join(w['word'] for w in words)} {words[0]['shown']:+.2f}" for words in top))


class Explanations(list[Explanation]):
    """A list of explanations that shows itself in a notebook."""

    def _repr_html_(self) -> str:
        return to_html(self)

    def to_html(self) -> str:
        """A whole page."""
        return (
            '<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>Word attribution</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1"></head>\n'
            '<body style="font-family: system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem">'
            f"<h1>Word attribution</h1>\n{to_html(self)}</body></html>\n"
        )

    def to_latex(self) -> str:
        return to_latex(self)


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def colour_scale(explanations: Sequence[Explanation]) -> float:
    """The value shown at full strength: 1, as for agency, unless a score is larger."""
    return max([1.0, *(abs(one.score) for one in explanations)])


def _colour(value: float, scale: float) -> tuple[int, ...]:
    strength = min(1.0, abs(value) / scale)
    return tuple(round(255 + strength * (channel - 255)) for channel in (_BLUE if value > 0 else _ORANGE))


def to_terminal(explanation: Explanation, *, colour: bool) -> str:
    scale, line = colour_scale([explanation]), ""
    for text, word in explanation.pieces():
        if colour and word and word["shown"]:
            background = ";".join(map(str, _colour(word["shown"], scale)))
            text = f"\x1b[{'4;' * (word['shown'] < 0)}38;2;0;0;0;48;2;{background}m{text}\x1b[0m"
        line += text
    return "\n  ".join([line, *filter(None, (explanation.strongest(), explanation.caption()))])


def _span(text: str, value: float, scale: float, title: str) -> str:
    style = f"background: rgb{_colour(value, scale)}; color: #000; border-radius: 3px; padding: 2px 1px"
    style += "; text-decoration: underline" * (value < 0)
    return f'<span title="{title}"' + f' style="{style}"' * bool(value) + f">{html.escape(text)}</span>"


def to_html(explanations: Sequence[Explanation]) -> str:
    scale = colour_scale(explanations)
    key = " ".join(_span(f"{step * scale:+.2f}", step * scale, scale, "") for step in (-1, -0.5, 0.5, 1))
    blocks = [f"<p>{key} &nbsp; The strongest word shows the score. Words of the opposite sign are left plain.</p>"]
    for one in explanations:
        text = "".join(
            _span(text, word["shown"], scale, f"shown {word['shown']:+.3f}, attribution {word['attribution']:+.3f}")
            if word
            else html.escape(text)
            for text, word in one.pieces()
        )
        caption = f"<strong>{one.caption()}</strong>" if one.hit_budget else one.caption()
        blocks.append(
            '<p style="line-height: 1.7"><span dir="auto" style="white-space: pre-wrap; overflow-wrap: anywhere; '
            f'font-size: 1.15em">{text}</span><br><small>{caption}</small></p>'
        )
    # These classes stop a notebook from reading dollar signs as mathematics.
    return '<div class="tex2jax_ignore mathjax_ignore">\n' + "\n".join(blocks) + "\n</div>"


def _latex(text: str) -> str:
    return re.sub(r"\s+", " ", text).translate(str.maketrans(LATEX))


def to_latex(explanations: Sequence[Explanation]) -> str:
    """A fragment to `\\input`."""
    scale, lines = colour_scale(explanations), [r"% Needs \usepackage{xcolor}.", r"{\setlength{\fboxsep}{1pt}"]
    for one in explanations:
        line = ""
        for text, word in one.pieces():
            text = _latex(text)
            if word and word["shown"]:
                text = rf"\underline{{{text}}}" if word["shown"] < 0 else text
                text = rf"\colorbox[RGB]{{{','.join(map(str, _colour(word['shown'], scale)))}}}{{\strut {text}}}"
            line += text
        lines.append(rf"\noindent {line}\par\noindent{{\footnotesize {_latex(one.caption())}}}\par\medskip")
    return "\n".join([*lines, "}\n"])
