"""Word attribution outside a sweep: `glare_ray.explain`, and what `glare explain` calls."""

import os
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from glare_ray.attribution.corpus import Selection, prepare
from glare_ray.attribution.display import Explanation, Explanations
from glare_ray.attribution.preparation import check_text
from glare_ray.attribution.settings import Settings
from glare_ray.attribution.words import INSTALL_PARSER, PARSER, has_parser
from glare_ray.errors import UserError, nearest
from glare_ray.sweep.catalog import Catalog
from glare_ray.sweep.hub import fetch
from glare_ray.tasks._texts import checkpoint

_TEXTS_AT_ONCE = 16


def explain(texts: str | Iterable[str], model: str | os.PathLike[str] = "bertagent", **options: Any) -> Explanations:
    """Attribute a model's score to the words of one text or many. The result shows itself in a notebook.

    `model` is a hub id, a folder, or a name in configs/models. `options` are those of `explain_each`.
    """
    return Explanations(explain_each([texts] if isinstance(texts, str) else list(texts), model, **options))


def explain_each(
    texts: list[str],
    model: str | os.PathLike[str] = "bertagent",
    *,
    groups: bool = True,
    sentences: bool = False,
    clean: bool = False,
    device: str | None = None,
    **settings: Any,
) -> Iterator[Explanation]:
    """One explanation for each segment, as it is finished. `settings` are the fields of `Settings`."""
    how = _settings(settings)
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise UserError(f"Text {number} is {text!r:.40}, not a string.")
        check_text(text, f"Text {number}")
    if groups and not has_parser():
        groups = False
        warnings.warn(f"Negations and phrasal verbs are not grouped without {PARSER}. {INSTALL_PARSER}", stacklevel=3)
    located = Catalog(Path.cwd()).model(os.fspath(model))
    fetch(located)

    from glare_ray.attribution.classifier import load_classifier
    from glare_ray.attribution.methods import attribute
    from glare_ray.attribution.rendering import render

    classifier = load_classifier(checkpoint(located), _device(device), located.precision)
    selection, normalized = Selection(sentences=sentences, clean=clean), bool(located.options.get("normalize"))
    rows = prepare(texts, classifier.tokenizer, selection, normalized=normalized)
    for start in range(0, len(rows), _TEXTS_AT_ONCE):
        part = rows[start : start + _TEXTS_AT_ONCE]
        for row, result in zip(part, attribute(classifier, [row["text"] for row in part], how), strict=True):
            yield Explanation(
                text_id=row["text_id"],
                segment=row["segment"],
                text=result.text,
                score=result.score,
                baseline_score=result.baseline_score,
                evaluations=result.integral.evaluations,
                estimated_error=result.integral.estimated_error,
                hit_budget=result.integral.hit_budget,
                tokens=result.tokens(),
                words=render(result, grouped=groups),
            )


def _settings(given: dict[str, Any]) -> Settings:
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        if name not in Settings.model_fields:
            raise UserError(f"Unknown option '{name}'. {nearest(name, Settings.model_fields)}") from None
        why = "Input should be 'adaptive' or a whole number from 1 to 100000" if name == "steps" else first["msg"]
        raise UserError(f"{name} cannot be {given[name]!r}. {why}.") from None


def _device(name: str | None) -> str:
    import torch

    if name is None:
        return "cuda" if torch.cuda.is_available() else "cpu"
    try:
        torch.zeros(1, device=name).item()
    except (RuntimeError, AssertionError):
        raise UserError(f"The device '{name}' is not available. Use cpu, or a GPU such as cuda:0.") from None
    return name
