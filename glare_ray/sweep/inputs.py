"""The kinds of parameter that point at something: a model, a data set or an earlier stage's trial.

The planner resolves what a spec says into these, so a task only ever sees checked, located inputs.
"""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

Precision = Literal["fp32", "bf16"]


class Params(BaseModel):
    """Base of every task's parameters: typed, frozen, and closed to unknown keys."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, protected_namespaces=(), allow_inf_nan=False, coerce_numbers_to_str=True
    )


class Resources(Params):
    """What one copy of a model needs. Never part of a fingerprint."""

    gpus: float = Field(default=0, ge=0)
    cpus: int | None = Field(default=None, ge=1, description="Left out: a fair share of a node")
    cpu_fallback: bool = Field(default=True, description="Run on CPUs when the cluster has no GPU")
    workers: int = Field(default=1, ge=1, description="Training ranks, each with the resources above")
    deepspeed: str | dict[str, Any] | None = Field(
        default=None, description="A name in configs/deepspeed; tasks get its content"
    )

    @field_validator("gpus")
    @classmethod
    def _whole_above_one(cls, gpus: float) -> float:
        if gpus > 1 and gpus % 1:
            raise ValueError("more than one GPU must be a whole number")
        return gpus


class Model(Params):
    """Load with `from_pretrained(model.source, revision=model.revision)`."""

    name: str
    source: str = Field(description="A hub id or an absolute folder")
    revision: str | None = None
    digest: str = Field(default="", description="The commit, the folder's content hash, or the upstream fingerprint")
    precision: Precision = "fp32"
    gated: bool = False
    resources: Resources = Resources(gpus=1)
    options: dict[str, Any] = Field(default={}, description="Whatever else a task should know about this model")


class Data(Params):
    """A file or folder, identified by its content."""

    name: str
    path: Path
    digest: str = ""
    layout: dict[str, Any] = Field(default={}, description="How to read it; for a table, keywords of `read_table`")


class Upstream(Params):
    """A committed trial of an earlier stage."""

    name: str
    task: str
    folder: Path
    digest: str = ""
    params: dict[str, Any] = Field(default={}, description="Its resolved parameters, as JSON values")
    resources: Resources = Resources()
