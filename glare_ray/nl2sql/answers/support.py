"""The explanations of the most confident images that count towards an answer's first row that is not zero."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from sqlglot import exp

from glare_ray.errors import UserError
from glare_ray.explanations.database import Database
from glare_ray.explanations.evidence import Panels, draw_panels
from glare_ray.explanations.pictures import read_picture
from glare_ray.nl2sql.answers.counts import fetch
from glare_ray.nl2sql.answers.phrases import column
from glare_ray.nl2sql.answers.reading import read
from glare_ray.nl2sql.guard import Rejected, Result

SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class Support:
    image_id: str
    predicted: str
    true_class: str | None
    confidence: float
    explanations: list[list[str]]
    """All that were found for the image, those with the objects in question first."""
    important: list[str]
    """The objects of the first explanation, and of any other that adds an object in question."""
    image: str | None
    mask: str | None
    mask_names: dict[int, str]

    @cached_property
    def panels(self) -> Panels | str | None:
        """The paper's Figure 2 panels; why they cannot be drawn; or None for an image without files."""
        if not (self.image and self.mask):
            return None
        if not self.mask_names and Path(self.mask).suffix.lower() != ".mat":
            return "Give --names FILE, which says what the mask's values stand for."
        try:
            return draw_panels(read_picture(Path(self.image), Path(self.mask), self.mask_names), self.important)
        except UserError as error:
            return str(error)


def supporting(database: Database, query: exp.Query, result: Result) -> list[Support]:
    """Nothing when no image counts, or when the query is too involved to tell which do."""
    while isinstance(query, exp.Except | exp.Intersect):
        query = cast(exp.Query, query.left.unnest())
    if not (reading := read(query)) or not result.rows:
        return []
    row = next((row for row in result.rows if row[-1]), result.rows[0])
    first = list(zip(reading.outputs, row, strict=True))
    conditions = [_equal(output.node, value) for output, value in first if output.kind == "key" or column(output.node)]
    conditions += [output.argument for output, _ in first if output.kind == "share" and output.argument][:1]
    rows = reading.rows_query().where(*(exp.paren(node) for node in conditions))
    ids = rows.select(exp.column("image_id", table=next(iter(reading.tables))))
    images = exp.select("*").from_("images").where(exp.column("image_id").isin(query=ids))
    try:
        chosen = fetch(database, images.order_by("mask IS NULL", "confidence DESC", "image_id").limit(SHOWN))
    except Rejected:
        return []

    focus = {literal.name for literal in rows.find_all(exp.Literal)}
    found = []
    for image_id, predicted, true_class, confidence, _, _, image, mask in chosen:
        explanations = database.connection.execute(
            "SELECT objects FROM explanations WHERE class = ? AND image_id = ?", [predicted, image_id]
        ).fetchall()
        ranked = sorted(
            (objects for (objects,) in explanations), key=lambda msx: (-len(focus & set(msx)), len(msx), msx)
        )
        important = set(ranked[0])
        for objects in ranked:
            important |= set(objects) if focus & set(objects) - important else set()
        found.append(
            Support(
                image_id=image_id,
                predicted=predicted,
                true_class=true_class,
                confidence=confidence,
                explanations=ranked,
                important=sorted(important),
                image=image,
                mask=mask,
                mask_names=database.mask_names,
            )
        )
    return found


def _equal(node: exp.Expr, value: Any) -> exp.Expr:
    if value is None:
        return exp.paren(node).is_(exp.null())
    return exp.paren(node).eq(exp.convert(value))
