"""make bench ONLY=finetune

Our training loop against TRL's SFTTrainer with completion-only loss: SmolLM2-135M on NF4 weights, the same adapter
shape, tokens and batches of 16. TRL gets the best of several settings, among them the expanded weights that we use.
"""

import tempfile
import time
from itertools import pairwise
from pathlib import Path

import torch
from datasets import Dataset
from transformers import TrainerCallback
from trl import SFTConfig, SFTTrainer

from glare_ray.nl2sql.model.backend import Backend
from glare_ray.nl2sql.model.loading import Base, add_adapter, load_base, load_tokenizer
from glare_ray.nl2sql.model.packing import encode
from glare_ray.nl2sql.model.training import Schedule, Trainer
from glare_ray.nl2sql.paper import PaperRecipe
from glare_ray.nl2sql.vocabulary import read_vocabulary
from glare_ray.sweep.catalog import Catalog
from tests.benchmarks.timing import conclude

BATCH, STEPS = 16, 2
SETTINGS = [
    {"dequantize": False, "micro": 4, "loss_type": "chunked_nll"},
    {"dequantize": True, "micro": 1, "loss_type": "chunked_nll"},
    {"dequantize": True, "micro": 4, "loss_type": "chunked_nll"},
    {"dequantize": True, "micro": 4, "loss_type": "nll"},
]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Clock(TrainerCallback):
    def __init__(self):
        self.times = []

    def on_step_end(self, *_, **__):
        self.times.append(time.perf_counter())


def adapted(base, **loading):
    return add_adapter(load_base(base, DEVICE, **loading), rank=16, alpha=32, dropout=0.05, seed=0)


def ours(base, examples):
    """Examples a second after the first step, and that step's loss."""
    schedule = Schedule(batch_size=BATCH, micro_batch=BATCH, learning_rate=2e-4)
    trainer = Trainer(adapted(base), load_tokenizer(base), schedule, Backend())
    with tempfile.TemporaryDirectory() as scratch:
        first, *rest = trainer.fit(examples, [], Path(scratch), lambda **_: None, bool)
    return BATCH * len(rest) / sum(row["seconds"] for row in rest), first["loss"]


def trl(base, examples, batch, dequantize, micro, loss_type):
    tokenizer, clock = load_tokenizer(base), Clock()
    rows = [
        {"input_ids": one.prompt + one.target, "completion_mask": [0] * len(one.prompt) + [1] * len(one.target)}
        for one in encode(tokenizer, examples)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        config = SFTConfig(
            scratch,
            per_device_train_batch_size=micro,
            gradient_accumulation_steps=batch // micro,
            num_train_epochs=1,
            completion_only_loss=True,
            loss_type=loss_type,
            gradient_checkpointing=False,
            bf16=False,
            use_cpu=DEVICE == "cpu",
            train_sampling_strategy="sequential",
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        )
        model = adapted(base, attention="sdpa", dequantize=dequantize)
        trainer = SFTTrainer(model, config, train_dataset=Dataset.from_list(rows), processing_class=tokenizer)
        trainer.callback_handler.callbacks = [trainer.callback_handler.callbacks[0], clock]
        trainer.train()
    steps = [later - earlier for earlier, later in pairwise(clock.times)]
    return batch * len(steps) / sum(steps), trainer.state.log_history[0]["loss"]


def main():
    catalog, found = Catalog(Path.cwd()), {}
    model, names = catalog.model("smollm2-135m"), catalog.data("ade20k-explanations")
    base, vocabulary = Base(source=model.source, revision=model.revision), read_vocabulary(names.path, {})
    for prompt, recipe in {"paper": PaperRecipe(), "short": PaperRecipe(name_lists=False)}.items():
        examples = recipe.examples(vocabulary, load_tokenizer(base), BATCH * STEPS, "training")
        rates = [trl(base, examples[:8], 4, **setting)[0] for setting in SETTINGS]
        print(f"{prompt} prompt, TRL's settings:", *zip(SETTINGS, (round(rate, 2) for rate in rates), strict=True))
        theirs, their_loss = trl(base, examples, BATCH, **SETTINGS[rates.index(max(rates))])
        rate, loss = ours(base, examples)
        assert abs(loss - their_loss) < 1e-3, (loss, their_loss)
        tokens = len(encode(load_tokenizer(base), examples[:1])[0].prompt)
        found[prompt] = {"prompt_tokens": tokens, "ours": round(rate, 2), "trl": round(max(theirs, *rates), 2)}
    ratios = {prompt: rates["ours"] / rates["trl"] for prompt, rates in found.items()}
    conclude("finetune", "TRL SFTTrainer", ratios["paper"], short_ratio=round(ratios["short"], 2), per_second=found)


if __name__ == "__main__":
    main()
