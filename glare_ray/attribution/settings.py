"""How to attribute. Free of torch, so that a sweep is planned quickly."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Baseline = Literal["zero", "mask", "padding", "mean"]
Method = Literal["ig", "sequential", "deeplift", "gradient-shap"]
Rule = Literal["paper", "trapezoid", "gauss-legendre"]
StepCount = Annotated[int, Field(ge=1, le=100_000, strict=True)]
Seed = Annotated[int, Field(ge=0, lt=2**31)]


class Integration(BaseModel):
    """The path, and how finely it is integrated."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    baseline: Baseline = "zero"
    steps: Literal["adaptive"] | StepCount = "adaptive"
    rule: Rule = Field("paper", description="For a numeric `steps`; `paper` is Eq. 3")
    tolerance: float = Field(0.01, ge=1e-5, le=0.5, description="For `adaptive`: L1 error over the L1 norm")
    budget: int = Field(1024, ge=17, le=100_000, description="For `adaptive`: most gradient evaluations a text")


class Settings(Integration):
    """Everything that decides a text's attribution, given the model."""

    method: Method = "ig"
    target: str | int | None = Field(None, description="A label's name or number; the last label if left out")
    samples: int = Field(5, ge=1, le=100_000, description="For `gradient-shap`")
    seed: Seed = 0
