"""A table as CSV, Markdown and LaTeX. In each, a user's text stays text."""

import csv
import io
import re
from typing import Any

from glare_ray.escaping import LATEX
from glare_ray.report.compute import Table
from glare_ray.report.layout import Cell, Grid, flatten, is_number, point

# After a row's closing \\, LaTeX would read brackets and a star as that command's options.
_LATEX = str.maketrans(LATEX | {"[": "{[}", "]": "{]}", "*": "{*}", "\N{EN DASH}": "--"})


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).strip()


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|~&$#!])", r"\\\1", _one_line(text))


def latex_text(text: str) -> str:
    return _one_line(text).translate(_LATEX)


def _no_formula(value: Any) -> Any:
    """Spreadsheets run a text that starts like a formula, unless an apostrophe precedes it."""
    return "'" + value if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def to_csv(table: Table) -> str:
    columns, rows = flatten(table)
    text = io.StringIO()
    csv.writer(text).writerows([_no_formula(value) for value in row] for row in [columns, *rows])
    return text.getvalue()


def caption(table: Table, *notes: str) -> str:
    definition = table.definition
    paper = f"Paper: {definition.paper.source.rstrip('.')}." if definition.paper else ""
    return " ".join(filter(None, [definition.caption.strip(), paper, *notes]))


def _numeric(grid: Grid) -> list[bool]:
    columns = zip(*grid.rows, strict=True)
    return [any(is_number(point(cell.value)) and not cell.is_key for cell in cells) for cells in columns]


def to_markdown(table: Table, grid: Grid, warning: str = "") -> str:
    rows = [
        [markdown_text(heading) for heading in grid.full_headings()],
        ["--:" if numeric else "---" for numeric in _numeric(grid)],
        *([_markdown_cell(cell) for cell in row] for row in grid.rows),
    ]
    body = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    parts = [f"### {markdown_text(table.definition.title)}", markdown_text(caption(table, grid.fixed, warning)), body]
    return "\n\n".join(filter(None, parts))


def _markdown_cell(cell: Cell) -> str:
    # An interval's brackets are ours, and read better unescaped.
    return cell.line() if cell.n is not None and "]" not in cell.paper else markdown_text(cell.line())


def _latex_cell(cell: Cell) -> str:
    detail = cell.line().removeprefix(cell.text)
    return latex_text(cell.text) + (rf" {{\scriptsize {latex_text(detail)}}}" if detail else "")


def to_latex(table: Table, grid: Grid, warning: str = "") -> str:
    lines = [
        r"% Needs \usepackage{booktabs}.",
        r"\begin{table}",
        r"\centering\small",
        rf"\caption{{{latex_text(f'{table.definition.title}. {caption(table, grid.fixed, warning)}')}}}",
        rf"\begin{{tabular}}{{{''.join('r' if numeric else 'l' for numeric in _numeric(grid))}}}",
        r"\toprule",
        " & ".join(map(latex_text, grid.full_headings())) + r" \\",
        r"\midrule",
        *(" & ".join(map(_latex_cell, row)) + r" \\" for row in grid.rows),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
