"""One Ray cluster over a Slurm allocation. The driver's node is the head; `srun` starts this module on the others."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from glare_ray.clusters.site import SlurmSite
from glare_ray.errors import UserError
from glare_ray.sweep.local import LOOPBACK, OBJECT_STORE_BYTES, private_ray, temp_folder

_PATIENCE = 600


@contextmanager
def allocation_ray(site: SlurmSite) -> Iterator[None]:
    """The token reaches the other nodes in the environment, never on a command line or a disk."""
    others = int(os.environ["SLURM_JOB_NUM_NODES"]) - 1
    with private_ray(site.cpus, site.gpus, node_ip=os.environ.get("GLARE_HEAD_IP") if others else LOOPBACK):
        if not others:
            yield
            return
        import ray

        step = [f"--nodes={others}", f"--ntasks={others}", "--ntasks-per-node=1", "--relative=1"]
        step += [f"--cpus-per-task={site.cpus}", "--kill-on-bad-exit=0", "--no-kill", "--wait=0", "--export=ALL"]
        arguments = [ray.get_runtime_context().gcs_address, str(site.cpus), str(site.gpus)]
        with subprocess.Popen(["srun", *step, sys.executable, "-m", __name__, *arguments]) as workers:
            try:
                deadline = time.monotonic() + _PATIENCE
                while (joined := sum(node["Alive"] for node in ray.nodes())) <= others:
                    if workers.poll() is not None or time.monotonic() > deadline:
                        raise UserError(
                            f"Only {joined} of {others + 1} nodes joined Ray at {arguments[0]}; see the launch's "
                            "ray.log. If the others cannot reach that address, export GLARE_HEAD_IP in `setup`."
                        )
                    time.sleep(0.2)
                yield
            finally:
                workers.terminate()


def _join(head: str, cpus: int, gpus: int) -> None:
    """What `ray start` does, but with free ports, no usage report, and an end that touches only its own processes."""
    from ray._private.node import Node
    from ray._private.parameter import RayParams
    from ray._private.services import get_node_ip_address

    with temp_folder() as folder:
        params = RayParams(
            gcs_address=head,
            node_ip_address=get_node_ip_address(head),
            num_cpus=cpus,
            num_gpus=gpus,
            object_store_memory=OBJECT_STORE_BYTES,
            temp_dir=folder,
            dashboard_agent_listen_port=0,
        )
        node = Node(params, head=False)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        try:
            while not any(kind == "raylet" for kind, _ in node.dead_processes()):
                time.sleep(1)
        finally:
            node.kill_all_processes(check_alive=False, allow_graceful=False)


if __name__ == "__main__":
    _join(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
