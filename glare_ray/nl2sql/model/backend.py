"""What the training loop needs from the processes that run it. This one is a single process."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

MAX_GRADIENT_NORM = 1.0


class Backend:
    """Subclass it to train on several ranks. Every rank makes the same calls in the same order."""

    rank = 0
    world_size = 1

    def prepare(
        self, model: nn.Module, make_optimizer: Callable[[Iterable[nn.Parameter]], torch.optim.Optimizer]
    ) -> nn.Module:
        """Returns the module to call."""
        self.trainable = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
        self.optimizer = make_optimizer(self.trainable.values())
        return model

    def backward(self, loss: Tensor, last: bool) -> None:
        """The batch's loss is the sum of `loss` over all passes and ranks. `last` marks a step's last pass."""
        loss.backward()

    def step(self, learning_rate: float) -> None:
        for group in self.optimizer.param_groups:
            group["lr"] = learning_rate
        nn.utils.clip_grad_norm_(self.trainable.values(), MAX_GRADIENT_NORM, foreach=True)
        self.optimizer.step()
        self.optimizer.zero_grad()

    def total(self, value: float) -> float:
        """The sum over ranks."""
        return value

    def save(self, folder: Path, state: dict[str, Any]) -> None:
        """Replaces the checkpoint in `folder` atomically. `state` is JSON."""
        staged = folder / "checkpoint.partial"
        torch.save({"adapter": self.adapter(), "optimizer": self.optimizer.state_dict(), "state": state}, staged)
        staged.replace(folder / "checkpoint.pt")

    def load(self, folder: Path) -> dict[str, Any] | None:
        """Restores the checkpoint in `folder`, if there is one, and returns its state."""
        if not (folder / "checkpoint.pt").exists():
            return None
        checkpoint = torch.load(folder / "checkpoint.pt", map_location="cpu", weights_only=True)
        for name, weight in self.trainable.items():
            weight.data.copy_(checkpoint["adapter"][name])
        self.optimizer.load_state_dict(checkpoint["optimizer"])
        return checkpoint["state"]

    def adapter(self) -> dict[str, Tensor]:
        """The trainable weights, whole, under their names in the model given to `prepare`."""
        return {name: weight.detach().cpu() for name, weight in self.trainable.items()}
