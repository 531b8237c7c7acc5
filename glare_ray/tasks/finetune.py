"""Trains a parser: QLoRA on generated question-SQL pairs, with the loss on the SQL alone."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING, Any

from pydantic import Field

from glare_ray.nl2sql.recipe import RecipeName, load_recipe
from glare_ray.sweep.inputs import Data, Model, Params, Resources
from glare_ray.sweep.task import Context, Tables, Task
from glare_ray.tasks._tables import table

if TYPE_CHECKING:
    from glare_ray.nl2sql.model.backend import Backend


class FinetuneParams(Params):
    model: Model
    vocabulary: Data = Field(description="A YAML file of names, or explanations, of which only the names are read")
    recipe: RecipeName = "paper"
    options: dict[str, Any] = Field({}, description="The recipe's own")
    pairs: int = Field(50_000, ge=0, le=10_000_000, description="Each is seen once; 0 gives the untuned model")
    validation_pairs: int = Field(2_000, ge=0, le=100_000, description="For the validation loss")
    validation_questions: int = Field(200, ge=0, le=100_000, description="For the validation score")
    batch_size: int = Field(16, ge=1, le=4096)
    learning_rate: float = Field(2e-4, gt=0)
    rank: int = Field(16, ge=1, le=1024)
    alpha: float = Field(32, gt=0)
    dropout: float = Field(0.05, ge=0, lt=1)
    quantize: bool = Field(True, description="NF4 base weights")
    seed: int = Field(0, ge=0, lt=2**32, description="Of the adapter's first weights and of dropout")


class Finetune(Task[FinetuneParams]):
    params = FinetuneParams
    distributed = True
    tables = {"losses": ("step",), "parsers": ("label",)}

    def check(self, params: FinetuneParams) -> None:
        load_recipe(params.recipe, params.options)

    def resources(self, params: FinetuneParams) -> Resources:
        own = params.model.resources
        return own if params.pairs else own.model_copy(update={"workers": 1, "deepspeed": None})

    def run(self, params: FinetuneParams, context: Context) -> Tables:
        if isinstance(config := context.resources.deepspeed, dict):
            from glare_ray.nl2sql.model.zero import ZeroBackend

            backend: Backend = ZeroBackend(config)
        else:
            from glare_ray.nl2sql.model import backend as single

            backend = single.Backend()
        curve = train(params, context, backend)
        rank = backend.rank
        del backend  # Frees the training copy of the model before `conclude` loads its own.
        gc.collect()
        return conclude(params, context, curve) if rank == 0 else {}


def train(params: FinetuneParams, context: Context, backend: Backend) -> list[dict[str, Any]]:
    """Runs on every rank. Rank 0 writes the adapter, and each returns the loss curve."""
    if not params.pairs:
        return []
    from glare_ray.nl2sql.model.loading import Base, add_adapter, load_base, load_tokenizer
    from glare_ray.nl2sql.model.training import Schedule, Trainer
    from glare_ray.nl2sql.trained import ADAPTER
    from glare_ray.nl2sql.vocabulary import read_vocabulary

    base, recipe = Base(**_base(params)), load_recipe(params.recipe, params.options)
    vocabulary, tokenizer = read_vocabulary(params.vocabulary.path, params.vocabulary.layout), load_tokenizer(base)
    training = recipe.examples(vocabulary, tokenizer, params.pairs, "training")
    validation = recipe.examples(vocabulary, tokenizer, params.validation_pairs, "validation")

    model = load_base(base, context.device)
    if params.model.options.get("gradient_checkpointing"):
        model.activation_checkpointing_enable()
    model = add_adapter(model, rank=params.rank, alpha=params.alpha, dropout=params.dropout, seed=params.seed)
    micro_batch = min(params.batch_size, params.model.options.get("micro_batch", 64))
    schedule = Schedule(
        batch_size=params.batch_size,
        micro_batch=max(1, micro_batch // context.shrink),
        learning_rate=params.learning_rate,
        seed=params.seed,
    )
    trainer = Trainer(model, tokenizer, schedule, backend)
    curve = trainer.fit(training, validation, context.scratch, context.progress, context.stopping)
    weights = backend.adapter()
    if backend.rank == 0:
        model.save_pretrained(context.files / ADAPTER, state_dict=weights, save_embedding_layers=False)
    return curve


def conclude(params: FinetuneParams, context: Context, curve: list[dict[str, Any]]) -> Tables:
    """Runs in one process after `train`: calibrates and scores the parser as it will be served."""
    from glare_ray.nl2sql.trained import Manifest, load_parser
    from glare_ray.nl2sql.validation import validation_score
    from glare_ray.nl2sql.vocabulary import read_vocabulary

    manifest = Manifest(
        name=params.model.name,
        base=_base(params),
        recipe=params.recipe,
        recipe_version=load_recipe(params.recipe, params.options).version,
        options=params.options,
        pairs=params.pairs,
    )
    manifest.write(context.files)
    if params.pairs:
        vocabulary = read_vocabulary(params.vocabulary.path, params.vocabulary.layout)
        parser = load_parser(context.files, context.device, shrink=context.shrink)
        parser.manifest.calibration = parser.recipe.calibrate(parser.decoder, vocabulary)
        if params.validation_questions:
            parser.manifest.validation_score = validation_score(parser, vocabulary, params.validation_questions)
        manifest = parser.manifest
        manifest.write(context.files)

    numbers = dict.fromkeys(("learning_rate", "loss", "validation_loss", "seconds"), "float64")
    summary = {"label": manifest.label, "validation_score": manifest.validation_score}
    return {
        "losses": table(curve, step="int64", examples="int64", **numbers),
        "parsers": table([summary], label="string", validation_score="float64"),
    }


def _base(params: FinetuneParams) -> dict[str, Any]:
    model = params.model
    return {
        "source": model.source,
        "revision": model.revision,
        "precision": model.precision,
        "quantize": params.quantize,
    }
