"""A standing Ray cluster on loopback, behind a token, reached through its Jobs server."""

import json
import os
import secrets
import subprocess
import sys

import pytest
import yaml

from tests.sweep.folder import wait_for

pytestmark = pytest.mark.cluster

_SERVE = """
import sys, ray
from ray._private.utils import write_ray_address
from glare_ray.sweep.local import free_agent_port, temp_folder
with temp_folder() as folder, free_agent_port():
    started = ray.init(address="local", num_cpus=1, dashboard_host="127.0.0.1", dashboard_port=0, _temp_dir=folder,
                       _node_ip_address="127.0.0.1", object_store_memory=2**28, log_to_driver=False)
    # As `ray start` does. Without this file, Ray Jobs hands a job to any Ray on the host.
    write_ray_address(started.address_info["gcs_address"], folder)
    print(started.dashboard_url, flush=True)
    sys.stdin.read()
    ray.shutdown()
"""


@pytest.fixture
def cluster(lab):
    """Yields a function that runs `glare` as a user of the cluster, and a folder that only this side can see."""
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("needs the right to make a mount namespace")
    home, hidden = lab.folder / "home", lab.folder / "hidden"
    home.mkdir()
    hidden.mkdir()
    # With this file, as after `ray up`, Ray's API server does not ask cloud metadata addresses where it runs.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    settings = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(16), "RAY_USAGE_STATS_ENABLED": "0"}
    environment = os.environ | settings | {"HOME": str(home), "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    hide = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', hidden]
    piped = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment}

    def glare(*words, **changes):
        command = [sys.executable, "-m", "glare_ray", *map(str, words)]
        return subprocess.run(command, env=environment | changes, capture_output=True, text=True)

    with subprocess.Popen([*hide, sys.executable, "-c", _SERVE], **piped) as server:
        site = {"kind": "ray", "address": f"http://{server.stdout.readline().strip()}", "python": sys.executable}
        (lab.folder / "site.yaml").write_text(yaml.safe_dump(site))
        yield glare, hidden


def test_a_submission_finishes_and_a_bad_token_or_unseen_store_is_refused(lab, cluster):
    glare, hidden = cluster
    submit = "submit", lab.write(task="lab:Lengths", params={"texts": "texts.csv"}), "--cluster", "site.yaml"
    refused = glare(*submit, RAY_AUTH_TOKEN="wrong")
    assert (refused.returncode, "RAY_AUTH_TOKEN" in refused.stderr) == (2, True), refused.stderr
    refused = glare(*submit, "--store", hidden / "results")
    assert (refused.returncode, "cannot write to the store" in refused.stderr) == (2, True), refused.stderr

    accepted = glare(*submit)
    assert accepted.returncode == 0, accepted.stderr
    wait_for(lambda: list(lab.store.glob("launches/*/jobs/*/exit.json")))
    assert json.loads(glare("status", "--json").stdout)[0]["jobs"][0]["state"] == "ended with exit status 0"
    assert lab.column("SELECT total FROM totals") == [21]
