"""Fine-tune an encoder: for a set number of epochs, or until it knows its data by heart (section 4)."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from glare_ray.errors import Interrupted, UserError

Ids = Sequence[int]
_CHECKPOINT_SECONDS = 600
_POOL = 50  # batches sorted by length together: little padding, and still a new mix each epoch


@dataclass(frozen=True, kw_only=True)
class Recipe:
    epochs: int
    learning_rate: float
    batch: int
    seed: int = 0
    bf16: bool = False
    overfit: bool = False
    """Stop as soon as accuracy on the training set reaches its ceiling; `epochs` is then a cap."""


def accuracy_ceiling(inputs: Sequence[Ids], labels: Sequence[int]) -> float:
    """The best accuracy of any model: of identical inputs, only those with the commonest label can be right."""
    votes: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    for ids, label in zip(inputs, labels, strict=True):
        votes[tuple(ids)][label] += 1
    return sum(max(counts.values()) for counts in votes.values()) / len(labels)


def _logits(model: Any, inputs: Sequence[Ids]) -> Tensor:
    rows = [torch.tensor(ids) for ids in inputs]
    ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=model.config.pad_token_id)
    mask = torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
    return model(input_ids=ids.to(model.device), attention_mask=mask.long().to(model.device)).logits.float()


@torch.no_grad()
def predict(model: Any, inputs: Sequence[Ids], batch: int = 32) -> Tensor:
    """Logits, a row per input."""
    model.eval()
    order = torch.tensor([len(ids) for ids in inputs]).argsort(stable=True)
    logits = torch.cat([_logits(model, [inputs[i] for i in part]).cpu() for part in order.split(batch)])
    return logits[order.argsort()]


def _batches(inputs: Sequence[Ids], size: int) -> Iterator[Tensor]:
    lengths = torch.tensor([len(ids) for ids in inputs])
    pools = torch.randperm(len(inputs)).split(size * _POOL)
    batches = [part for pool in pools for part in pool[lengths[pool].argsort(stable=True)].split(size)]
    for index in torch.randperm(len(batches)).tolist():
        yield batches[index]


def _rate(step: int, steps: int, overfit: bool) -> float:
    """Linear warm-up and decay. An overfit run ends at an unknown step, so it warms up briefly and holds."""
    if overfit:
        return min(1.0, (step + 1) / 10)
    warmup = max(1, round(0.06 * steps))
    return min((step + 1) / warmup, (steps - step) / max(1, steps - warmup))


@dataclass
class _Position:
    """How far training has come."""

    history: list[dict[str, Any]] = field(default_factory=list)
    batches: int = 0
    loss: float = 0.0


def _generator(model: Any) -> Any:
    return torch if model.device.type == "cpu" else torch.get_device_module(model.device)


def _save(checkpoint: Path, model: Any, optimizer: torch.optim.Optimizer, position: _Position) -> None:
    state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "position": vars(position)}
    staged = checkpoint.with_suffix(".partial")
    torch.save(state | {"random": (model.device.type, _generator(model).get_rng_state())}, staged)
    staged.replace(checkpoint)


def _restore(checkpoint: Path, model: Any, optimizer: torch.optim.Optimizer) -> tuple[_Position, Tensor | None]:
    if not checkpoint.exists():
        return _Position(), None
    state = torch.load(checkpoint, map_location="cpu")
    model.load_state_dict(state["model"])
    optimizer.load_state_dict(state["optimizer"])
    device, random = state["random"]
    return _Position(**state["position"]), random if device == model.device.type else None


def _backward(model: Any, inputs: Sequence[Ids], targets: Tensor, size: int, bf16: bool) -> float:
    """Accumulate the gradient of a batch's mean loss, `size` inputs at a time. Returns the summed loss."""
    total = 0.0
    for start in range(0, len(inputs), size):
        with torch.autocast(model.device.type, torch.bfloat16, enabled=bf16):
            logits = _logits(model, inputs[start : start + size])
        loss = _summed_loss(logits, targets[start : start + size].to(model.device))
        (loss / len(inputs)).backward()
        total += loss.item()
    return total


def train(
    model: Any,
    inputs: Sequence[Ids],
    targets: Tensor,
    recipe: Recipe,
    *,
    checkpoint: Path,
    shrink: int = 1,
    progress: Callable[..., None] = lambda **_: None,
    stopping: Callable[[], bool] = lambda: False,
) -> list[dict[str, Any]]:
    """Train in place, on class numbers or on real values. Returns a row per epoch; resumes from `checkpoint`."""
    # Frozen word embeddings keep the four baselines those of the pretrained model, and save a third of the optimiser.
    model.get_input_embeddings().requires_grad_(False)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=recipe.learning_rate, weight_decay=0.01, fused=True)
    at, random = _restore(checkpoint, model, optimizer)
    per_epoch, saved = math.ceil(len(inputs) / recipe.batch), time.monotonic()
    ceiling = accuracy_ceiling(inputs, targets.tolist()) if recipe.overfit else None
    for epoch in range(len(at.history), recipe.epochs):
        torch.manual_seed(recipe.seed * 1000 + epoch)
        batches = list(_batches(inputs, recipe.batch))
        if random is not None:
            _generator(model).set_rng_state(random)
            random = None
        model.train()
        for batch in batches[at.batches :]:
            step, steps = epoch * per_epoch + at.batches, recipe.epochs * per_epoch
            optimizer.param_groups[0]["lr"] = recipe.learning_rate * _rate(step, steps, recipe.overfit)
            size = max(1, recipe.batch // shrink)
            loss = _backward(model, [inputs[i] for i in batch], targets[batch], size, recipe.bf16)
            if not math.isfinite(loss):
                raise UserError(f"Training diverged at step {step + 1}. Lower `learning_rate`.")
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            at.batches, at.loss = at.batches + 1, at.loss + loss
            progress(done=step + 1, total=steps, loss=loss / len(batch))
            if (stop := stopping()) or time.monotonic() - saved > _CHECKPOINT_SECONDS:
                _save(checkpoint, model, optimizer, at)
                saved = time.monotonic()
                if stop:
                    raise Interrupted
        accuracy = int((predict(model, inputs).argmax(1) == targets).sum()) / len(inputs) if recipe.overfit else None
        at = _Position([*at.history, {"epoch": epoch + 1, "loss": at.loss / len(inputs), "accuracy": accuracy}])
        if recipe.overfit and accuracy == ceiling:
            break
    model.eval()
    return at.history


def _summed_loss(logits: Tensor, targets: Tensor) -> Tensor:
    if targets.is_floating_point():
        return functional.mse_loss(logits[:, 0], targets, reduction="sum")
    return functional.cross_entropy(logits, targets, reduction="sum")
