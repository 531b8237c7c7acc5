"""What can be checked without a scheduler."""

import subprocess

import pytest
import yaml

from glare_ray.shipped import SHIPPED


@pytest.mark.parametrize("name", ["cluster.yaml", "configs/clusters/ray-up/on-premises.yaml"])
def test_ray_up_files_fit_rays_schema_and_are_open_to_no_one(name):
    from ray.autoscaler._private.util import prepare_config, validate_config

    config = prepare_config(yaml.safe_load((SHIPPED / name).read_text()))
    validate_config(config)
    starts = [line for role in ("head", "worker") for line in config[f"{role}_start_ray_commands"] if "start" in line]
    assert [line.split()[0] for line in starts] == ["RAY_AUTH_MODE=token"] * 2
    assert "--dashboard-host=127.0.0.1" in starts[0]
    for node in config["available_node_types"].values() if config["provider"]["type"] == "aws" else ():
        # Without groups of the user's own, Ray makes one that admits SSH from anywhere.
        [interface] = node["node_config"]["NetworkInterfaces"]
        assert interface["Groups"]
        assert interface["AssociatePublicIpAddress"] is False


def test_a_dry_run_prints_a_valid_script_and_writes_nothing(lab):
    store = lab.folder / "it's $(mine) 100%"
    outcome = lab.glare("submit", lab.write(task="lab:Power"), "--cluster", "slurm", "--dry-run", "--store", store)
    assert "#SBATCH --gres=gpu:4\n" in outcome.stdout
    command = outcome.stdout.splitlines()[-1].replace("exec", "printf '%s\\n'", 1)
    words = subprocess.run(["bash", "-c", command], capture_output=True, text=True, check=True).stdout.splitlines()
    assert words[-1].startswith(f"{store}/launches/")
    assert not store.exists()


def test_a_trial_too_large_for_the_site_is_refused_before_it_queues(lab):
    models = {"big": {"id": "a/b", "revision": "0" * 40, "resources": {"gpus": 8}}}
    path = lab.write(task="lab:Power", models=models, params={"model": "big"})
    outcome = lab.glare("submit", path, "--cluster", "slurm", "--dry-run")
    assert outcome.exit_code == 2
    assert "8 GPU(s), but there is 2 node(s) with 32 CPU(s) and 4 GPU(s)" in outcome.stderr
