"""What a way of training and running a parser provides. `finetune` and `evaluate` know recipes only by this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol

from pydantic import BaseModel, ConfigDict, ValidationError

from glare_ray.errors import UserError, nearest

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from glare_ray.nl2sql.model.decoding import Decoder
    from glare_ray.nl2sql.vocabulary import Vocabulary

RecipeName = Literal["paper", "grounded"]
MAX_QUESTION = 1_000
_MODULES = {"paper": "glare_ray.nl2sql.paper", "grounded": "glare_ray.nl2sql.grounded.recipe"}


@dataclass(frozen=True)
class Example:
    """The model's whole input and the text that it should write. The loss covers `target` only."""

    prompt: str
    target: str


@dataclass(frozen=True, kw_only=True)
class Parse:
    sql: str | None
    """None when there is no query, and then `reason` says why."""
    reason: str = ""
    refused: bool = False
    """The parser declined on purpose, as opposed to writing nothing usable."""
    understood: str = ""
    """The question as it was understood, in words."""
    output: str = ""
    """What the model wrote."""
    confidence: float | None = None


BAD_LENGTH = Parse(sql=None, refused=True, reason=f"A question needs 1 to {MAX_QUESTION:,} characters.")


def good_length(question: str) -> bool:
    return bool(question.strip()) and len(question) <= MAX_QUESTION


class Parser(Protocol):
    def parse(self, questions: Sequence[str], vocabulary: Vocabulary) -> list[Parse]: ...


class Recipe(BaseModel, ABC):
    """A subclass's fields are its `options`. Its module names it `RECIPE` and imports without torch."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    version: ClassVar[int] = 1
    """Raise it when a parser trained earlier can no longer be run, and `finetune`'s too, so that it is retrained."""

    @abstractmethod
    def examples(
        self,
        vocabulary: Vocabulary,
        tokenizer: PreTrainedTokenizerBase,
        count: int,
        split: Literal["training", "validation"],
    ) -> Sequence[Example]:
        """Deterministic, in training order, and free of questions for which `split_of` says "test"."""

    def calibrate(self, decoder: Decoder, vocabulary: Vocabulary) -> dict[str, Any]:
        """Runs once after training. The JSON is saved with the parser and given back to `parse`."""
        return {}

    @abstractmethod
    def parse(
        self, decoder: Decoder, questions: Sequence[str], vocabulary: Vocabulary, calibration: Mapping[str, Any]
    ) -> list[Parse]: ...


def load_recipe(name: str, options: Mapping[str, Any]) -> Recipe:
    recipe: type[Recipe] = import_module(_MODULES[name]).RECIPE
    for key in options:
        if key not in recipe.model_fields:
            raise UserError(f"The recipe '{name}' has no option '{key}'. {nearest(key, recipe.model_fields)}")
    try:
        return recipe(**options)
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(
            f"Option '{'.'.join(map(str, first['loc']))}' of the recipe '{name}': {first['msg']}."
        ) from error
