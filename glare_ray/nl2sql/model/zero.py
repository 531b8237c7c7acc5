"""The training loop's backend under DeepSpeed ZeRO 2 or 3. The process group is already set up."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import deepspeed
import torch
import torch.distributed as dist
from torch import Tensor, nn

from glare_ray.nl2sql.model.backend import MAX_GRADIENT_NORM, Backend


class ZeroBackend(Backend):
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.rank, self.world_size = dist.get_rank(), dist.get_world_size()
        # The loop decides the batch and when to step. The adapter stays fp32, as it does on one worker.
        self._config = {
            **config,
            "train_micro_batch_size_per_gpu": 1,
            "gradient_accumulation_steps": 1,
            "gradient_clipping": MAX_GRADIENT_NORM,
            "zero_force_ds_cpu_optimizer": False,
        }

    def prepare(
        self, model: nn.Module, make_optimizer: Callable[[Iterable[nn.Parameter]], torch.optim.Optimizer]
    ) -> nn.Module:
        super().prepare(model, make_optimizer)
        self._engine, *_ = deepspeed.initialize(model=model, optimizer=self.optimizer, config=self._config)
        return self._engine

    def backward(self, loss: Tensor, last: bool) -> None:
        self._engine.set_gradient_accumulation_boundary(last)
        self._engine.backward(loss * self.world_size)  # DeepSpeed averages over ranks; the loss is a sum over them.
        if not last:
            self._engine.step()

    def step(self, learning_rate: float) -> None:
        for group in self._engine.optimizer.param_groups:
            group["lr"] = learning_rate
        self._engine.step()

    def total(self, value: float) -> float:
        tensor = torch.tensor(value, dtype=torch.float64, device=self._engine.device)
        dist.all_reduce(tensor)
        return tensor.item()

    def save(self, folder: Path, state: dict[str, Any]) -> None:
        """A checkpoint counts once its folder is renamed, which is after every rank has written its part."""
        root = self._checkpoints(folder)
        self._engine.save_checkpoint(
            root, "partial", {"loop": state}, save_latest=False, exclude_frozen_parameters=True
        )
        dist.barrier()
        if self.rank == 0:
            older = sorted(root.glob("[0-9]*"))
            (root / "partial").rename(root / f"{int(older[-1].name) + 1 if older else 0:08d}")
            for path in older:
                shutil.rmtree(path)
        dist.barrier()

    def load(self, folder: Path) -> dict[str, Any] | None:
        if not (latest := max(self._checkpoints(folder).glob("[0-9]*"), default=None)):
            return None
        _, saved = self._engine.load_checkpoint(latest.parent, latest.name, load_module_strict=False)
        return dict(saved["loop"])

    def adapter(self) -> dict[str, Tensor]:
        """Under ZeRO 3 each rank holds a slice, and the weights look empty unless they are gathered."""
        with deepspeed.zero.GatheredParameters(list(self.trainable.values())):
            return {name: weight.clone() for name, weight in super().adapter().items()}

    def _checkpoints(self, folder: Path) -> Path:
        """Partitions fit only the stage and the number of ranks that wrote them."""
        return folder / f"zero{self._engine.zero_optimization_stage()}-on-{self.world_size}"
