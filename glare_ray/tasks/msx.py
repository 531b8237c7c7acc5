"""Finds each image's minimal sufficient explanations, and writes them for `glare ask`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import Field

from glare_ray.errors import UserError
from glare_ray.sweep.inputs import Data, Model, Params
from glare_ray.sweep.task import Context, ShardedTask, Tables
from glare_ray.tasks._tables import table

if TYPE_CHECKING:
    import pyarrow as pa

    from glare_ray.explanations.classifier import Classifier


class MsxParams(Params):
    images: Data = Field(description="A folder of images and masks")
    model: Model | None = Field(None, description="A transformers image classifier")
    function: Data | None = Field(None, description="Instead of a model, a Python file with `classes` and `classify`")
    masking: Literal["black", "blur"] = "black"
    threshold: float = Field(0.9, gt=0, le=1, description="The share of the class's probability that a set must keep")
    beam: int | None = Field(5, ge=1, description="Sets kept at each size; null keeps all")
    max_explanations: int | None = Field(5, ge=1, description="The search of an image stops at this many")
    max_size: int | None = Field(None, ge=1, description="The largest set that is tried")
    limit: int | None = Field(None, ge=1, description="Only the first images, by id")


class MsxSearch(ShardedTask[MsxParams]):
    params = MsxParams
    tables: ClassVar = {"searches": ("image_id",), "msxs": ("image_id", "rank")}

    def check(self, params: MsxParams) -> None:
        from glare_ray.explanations.layouts import mask_names

        if (params.model is None) == (params.function is None):
            raise UserError("Give either `model` (a transformers image classifier) or `function` (a Python file).")
        self.rows(params)
        mask_names(params.images.path)

    def rows(self, params: MsxParams) -> pa.Table:
        from glare_ray.explanations.layouts import list_images

        return list_images(params.images.path).slice(0, params.limit)

    def shard_rows(self, params: MsxParams) -> int:
        return 4

    def shard(self, params: MsxParams, rows: pa.Table, context: Context) -> Tables:
        from glare_ray.explanations.classifier import CPU_BATCH, GPU_BATCH
        from glare_ray.explanations.explain import explain_images
        from glare_ray.explanations.layouts import mask_names
        from glare_ray.explanations.masking import make_canvas
        from glare_ray.explanations.pictures import read_picture
        from glare_ray.explanations.search import Beam

        folder = params.images.path
        classifier, names = _classifier(params, context.device), mask_names(folder)
        searches, canvases = rows.to_pylist(), []
        for row in searches:
            row.update(status="unreadable", forward_passes=0, found=0)
            # A label that the classifier cannot give would make every such image look misclassified.
            row["true_class"] = row["true_class"] if row["true_class"] in classifier.classes else None
            if row["problem"] is None:
                try:
                    picture = read_picture(folder / row["image"], folder / row["mask"], names)
                except UserError as error:
                    row["problem"] = str(error)
                else:
                    canvases.append(make_canvas(picture, classifier, params.masking))

        beam = Beam(
            threshold=params.threshold,
            width=params.beam,
            max_explanations=params.max_explanations,
            max_size=params.max_size,
        )
        batch = max(1, (CPU_BATCH if context.device == "cpu" else GPU_BATCH) // context.shrink)
        readable = [row for row in searches if row["problem"] is None]
        msxs = []
        for row, canvas, result in zip(
            readable, canvases, explain_images(canvases, classifier, beam, batch), strict=True
        ):
            row["class"] = result.predicted
            row["status"] = (
                "none_found" if not result.found else "explained" if result.found[0].objects else "empty_set"
            )
            row.update(confidence=result.confidence, searched=canvas.objects)
            row.update(found=len(result.found), forward_passes=result.forward_passes)
            msxs += [{**row, **asdict(msx), "rank": rank} for rank, msx in enumerate(result.found, 1)]
        return _tables(searches, msxs)

    def finish(self, params: MsxParams, tables: Callable[[str], pa.Table], context: Context) -> Tables:
        import pyarrow as pa
        import pyarrow.parquet as pq

        from glare_ray.explanations.database import build_database
        from glare_ray.explanations.layouts import mask_names

        folder = params.images.path.resolve()
        rows = tables("msxs").sort_by([("image_id", "ascending"), ("rank", "ascending")])
        listed = {row["image_id"]: row for row in tables("searches").select(["image_id", "image", "mask"]).to_pylist()}
        for column in "image", "mask":
            paths = [str(folder / listed[image_id][column]) for image_id in rows["image_id"].to_pylist()]
            rows = rows.append_column(column, pa.array(paths, pa.string()))
        pq.write_table(rows, context.files / "explanations.parquet")
        if rows.num_rows:
            build_database(rows, context.files / "explanations.duckdb", mask_names=mask_names(folder))
        return {}


def _classifier(params: MsxParams, device: str) -> Classifier:
    from glare_ray.explanations.classifier import load_function, load_pretrained

    if params.function:
        return load_function(params.function.path, params.function.digest, device)
    assert params.model
    return load_pretrained(params.model.source, params.model.revision, params.model.precision, device)


def _tables(searches: list[dict[str, Any]], msxs: list[dict[str, Any]]) -> Tables:
    text, count, share, names = "string", "int32", "float64", ["string"]
    prediction = {"image_id": text, "class": text, "true_class": text, "confidence": share}
    outcome = {"status": text, "problem": text, "searched": names, "found": count, "forward_passes": count}
    msx = {"rank": count, "objects": names, "fidelity_plus": share, "fidelity_minus": share}
    return {
        "searches": table(searches, **prediction, **outcome, image=text, mask=text),
        "msxs": table(msxs, **prediction, **msx),
    }
