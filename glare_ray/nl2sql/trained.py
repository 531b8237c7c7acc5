"""A fine-tuned parser on disk: `parser.json`, and a plain peft adapter in `adapter/`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ValidationError

from glare_ray.errors import UserError
from glare_ray.nl2sql.recipe import BAD_LENGTH, Parse, Recipe, RecipeName, good_length, load_recipe

if TYPE_CHECKING:
    from glare_ray.nl2sql.model.decoding import Decoder
    from glare_ray.nl2sql.vocabulary import Vocabulary

MANIFEST, ADAPTER = "parser.json", "adapter"
_BATCH = 128


class Manifest(BaseModel):
    format: Literal[1] = 1
    name: str
    """Of the base model."""
    base: dict[str, Any]
    """Keywords of `loading.Base`."""
    recipe: RecipeName
    recipe_version: int
    options: dict[str, Any]
    pairs: int
    """0 stands for the untuned model, which has no adapter."""
    calibration: dict[str, Any] = {}
    validation_score: float | None = None
    """Strict match, from 0 to 100, on validation questions that are the same for every recipe."""

    @property
    def label(self) -> str:
        return f"{self.name} {self.recipe if self.pairs else 'untuned'}"

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(self.model_dump_json(indent=2), encoding="utf-8")


@dataclass(frozen=True)
class TrainedParser:
    manifest: Manifest
    recipe: Recipe
    decoder: Decoder

    def parse(self, questions: Sequence[str], vocabulary: Vocabulary) -> list[Parse]:
        usable = list(dict.fromkeys(text for text in questions if good_length(text)))
        parses = self.recipe.parse(self.decoder, usable, vocabulary, self.manifest.calibration) if usable else []
        found = dict(zip(usable, parses, strict=True))
        return [found.get(text, BAD_LENGTH) for text in questions]

    def with_options(self, options: Mapping[str, Any]) -> TrainedParser:
        """The same weights, with some of the recipe's options replaced."""
        recipe = load_recipe(self.manifest.recipe, {**self.manifest.options, **options})
        return TrainedParser(self.manifest, recipe, self.decoder)


def read_manifest(folder: Path) -> Manifest:
    """`folder` is the `files` folder of a finetune trial."""
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise UserError(f"{folder} holds no parser ({MANIFEST}: {error.strerror}). Name a `finetune` trial.") from error
    except ValidationError as error:
        raise UserError(f"{folder / MANIFEST} is damaged or of another format. Train the parser again.") from error


def load_parser(folder: Path, device: str = "cpu", *, shrink: int = 1) -> TrainedParser:
    manifest = read_manifest(folder)
    recipe = load_recipe(manifest.recipe, manifest.options)
    if recipe.version != manifest.recipe_version:
        raise UserError(f"{folder} was trained with another version of the recipe '{manifest.recipe}'. Train it again.")

    from glare_ray.nl2sql.model.decoding import Decoder
    from glare_ray.nl2sql.model.loading import Base, load_for_decoding, load_tokenizer

    base = Base(**manifest.base)
    model = load_for_decoding(base, folder / ADAPTER if manifest.pairs else None, device)
    return TrainedParser(manifest, recipe, Decoder(model, load_tokenizer(base), max(1, _BATCH // shrink)))
