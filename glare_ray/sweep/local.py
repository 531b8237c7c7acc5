"""A private Ray that shares nothing with other people's: its own token, ports, temp folder and processes."""

import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from unittest import mock

_SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_CHDIR_TO_TRIAL_DIR": "0",
    "RAY_DATA_DISABLE_PROGRESS_BARS": "1",
    "TUNE_DISABLE_AUTO_CALLBACK_LOGGERS": "1",
    "TUNE_DISABLE_SIGINT_HANDLER": "1",
    "TUNE_DISABLE_STRICT_METRIC_CHECKING": "1",
    "TUNE_FORCE_TRIAL_CLEANUP_S": "1",
    "TUNE_GLOBAL_CHECKPOINT_S": "1000000",
    "TUNE_MAX_PENDING_TRIALS_PG": "10000",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}
LOOPBACK = "127.0.0.1"
OBJECT_STORE_BYTES = 2**30
"""Results go straight to disk. Ray would otherwise claim a third of a node that is not ours."""
_LONGEST_TEMP = 24
"""Ray's socket paths must fit in 107 bytes."""


def configure_ray() -> None:
    """Call before importing Ray."""
    os.environ.update(_SETTINGS)


def local_cpus() -> int:
    """Those that this process may use, which on a shared node is fewer than Ray would count."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, int(os.environ.get("SLURM_CPUS_ON_NODE", allowed)))


def temp_folder() -> tempfile.TemporaryDirectory[str]:
    parent = None if len(tempfile.gettempdir()) <= _LONGEST_TEMP else "/tmp"
    return tempfile.TemporaryDirectory(prefix="gl-", dir=parent, ignore_cleanup_errors=True)


@contextmanager
def without_api_server() -> Iterator[None]:
    """Ray has no switch for its API server, which queries cloud metadata addresses even with usage stats off.

    A cluster of fixed size needs no autoscaler either.
    """
    from ray._private.node import Node

    with mock.patch.object(Node, "start_api_server"), mock.patch.object(Node, "start_monitor"):
        yield


@contextmanager
def free_agent_port() -> Iterator[None]:
    """`ray.init` has no option for this port. Of two clusters on its default, the later one cannot take Ray Jobs."""
    from ray._private import parameter

    with mock.patch.object(parameter, "RayParams", partial(parameter.RayParams, dashboard_agent_listen_port=0)):
        yield


@contextmanager
def private_ray(cpus: int | None = None, gpus: int | None = None, node_ip: str | None = LOOPBACK) -> Iterator[None]:
    """Lasts as long as the block. A caller that is already connected to Ray stays so. `node_ip=None` asks Ray."""
    configure_ray()
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        yield
        return
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    os.environ.update(RAY_AUTH_MODE="token", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER=str(int(node_ip != LOOPBACK)))
    os.environ.update(RAY_enable_metrics_collection="0", RAY_task_events_report_interval_ms="0")
    import ray

    with temp_folder() as folder:
        try:
            with without_api_server(), free_agent_port():
                ray.init(
                    address="local",
                    num_cpus=cpus or local_cpus(),
                    num_gpus=gpus,
                    include_dashboard=False,
                    object_store_memory=OBJECT_STORE_BYTES,
                    _node_ip_address=node_ip,
                    _temp_dir=folder,
                )
            yield
        finally:
            ray.shutdown()
