"""Explainability experiments as sweeps, on a laptop or a cluster."""

from importlib import import_module
from typing import Any

# Imported on first use, so that the command line starts without torch or pydantic.
_EXPORTS = {
    "UserError": "errors",
    "Context": "sweep.task",
    "Task": "sweep.task",
    "ShardedTask": "sweep.task",
    "Params": "sweep.inputs",
    "Model": "sweep.inputs",
    "Data": "sweep.inputs",
    "Upstream": "sweep.inputs",
    "read_table": "tables",
    "explain": "explaining",
    "ask": "asking",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'glare_ray' has no attribute '{name}'")
    return getattr(import_module(f"glare_ray.{_EXPORTS[name]}"), name)
