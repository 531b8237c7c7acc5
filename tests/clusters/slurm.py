"""A real Slurm with two nodes on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from tests.sweep.folder import wait_for

AVAILABLE = bool(shutil.which("sbatch")) and os.geteuid() == 0
SITE = {"nodes": 1, "cpus": 1, "time": "10", "setup": ["export GLARE_HEAD_IP=127.0.0.1"]}


def call(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@contextmanager
def loopback_slurm():
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, SLURM_CONF=f"{folder}/slurm.conf"):
        Path(folder).chmod(0o755)
        with subprocess.Popen(["bash", Path(__file__).with_name("start_slurm.sh"), folder]) as daemons:
            try:
                wait_for(lambda: Path(folder, "n2.pid").exists() and call("sinfo", "-h", "-o", "%T %D") == "idle 2")
                yield
            finally:
                call("scancel", "--partition=main")
                wait_for(lambda: not call("squeue", "-h"))
                daemons.terminate()
