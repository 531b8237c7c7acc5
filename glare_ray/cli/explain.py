"""`glare explain`."""

import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glare_ray.cli.options import JsonOption
from glare_ray.cli.printing import print_json
from glare_ray.errors import UserError


def explain(
    text: Annotated[str | None, Argument(metavar="[TEXT]", show_default=False)] = None,
    file: Annotated[Path | None, Option(metavar="FILE", help="A table of texts, or a .txt with one a line.")] = None,
    column: Annotated[str, Option(help="The column of FILE that holds the texts.")] = "text",
    model: Annotated[str, Option(help="A hub id, a folder, or a name in configs/models.")] = "bertagent",
    target: Annotated[str | None, Option(help="The label to explain, by name or number. Default: the last.")] = None,
    method: Annotated[str, Option(help="ig, sequential, deeplift or gradient-shap.")] = "ig",
    baseline: Annotated[str, Option(help="zero, mask, padding or mean.")] = "zero",
    steps: Annotated[str, Option(help="adaptive, or a fixed N.")] = "adaptive",
    rule: Annotated[str, Option(help="For a fixed N: paper (Eq. 3), trapezoid or gauss-legendre.")] = "paper",
    tolerance: Annotated[float, Option(help="For adaptive: the relative error allowed.")] = 0.01,
    budget: Annotated[int, Option(help="For adaptive: the most gradient evaluations a text.")] = 1024,
    seed: Annotated[int, Option(help="For gradient-shap.")] = 0,
    sentences: Annotated[bool, Option("--sentences", help="Explain each sentence apart.")] = False,
    clean: Annotated[bool, Option("--clean", help="Remove mentions, links, tags and symbols first.")] = False,
    groups: Annotated[bool, Option(help="Join negations and phrasal verbs with their words.")] = True,
    device: Annotated[str | None, Option(help="Default: a GPU if there is one.")] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page.")] = None,
    latex: Annotated[Path | None, Option(metavar="FILE", help="Also write a LaTeX fragment.")] = None,
    json: JsonOption = False,
) -> None:
    """Show which words carry a model's score."""
    if (text is None) == (file is None):
        raise UserError("Give either a text or --file FILE.")
    _check_outputs(file, html, latex)

    from glare_ray.attribution.corpus import read_texts
    from glare_ray.attribution.display import Explanations, to_terminal
    from glare_ray.explaining import explain_each

    explanations = explain_each(
        read_texts(file, {}, column)[0] if file else [text or ""],
        model,
        groups=groups,
        sentences=sentences,
        clean=clean,
        device=device,
        target=target,
        method=method,
        baseline=baseline,
        steps=int(steps) if steps.isdecimal() else steps,
        rule=rule,
        tolerance=tolerance,
        budget=budget,
        seed=seed,
    )
    kept, colour = Explanations(), sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for explanation in explanations:
        if json:
            print_json(vars(explanation))
        else:
            print(to_terminal(explanation, colour=colour))
        sys.stdout.flush()
        if html or latex:
            kept.append(explanation)
    for path, content in ((html, kept.to_html), (latex, kept.to_latex)):
        if path:
            path.write_text(content(), encoding="utf-8")
            print(f"Wrote {path}", file=sys.stderr)


def _check_outputs(source: Path | None, *outputs: Path | None) -> None:
    """Before the work, not after it."""
    files = [path.resolve() for path in (source, *outputs) if path]
    if len(set(files)) < len(files):
        raise UserError("--file, --html and --latex must name different files.")
    for path in filter(None, outputs):
        if path.is_dir():
            raise UserError(f"{path} is a folder. Name a file to write.")
        path.parent.mkdir(parents=True, exist_ok=True)
