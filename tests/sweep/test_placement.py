"""GPUs are simulated: Ray is told that they exist, and the tasks report which it gave them."""

from collections import Counter


def test_fractional_whole_and_several_gpus(lab):
    (lab.folder / "model").mkdir()
    (lab.folder / "model/config.json").write_text("{}")
    shares = {"half": 0.5, "whole": 1, "two": 2}
    models = {name: {"id": "model", "resources": {"gpus": gpus, "cpus": 1}} for name, gpus in shares.items()}
    stages = {
        name: {
            "task": "lab:Power",
            "params": {"model": name, "label": name, "meet": together, "trace": str(lab.folder)},
        }
        | {"grid": {"base": list(range(together))}}
        for name, together in {"half": 4, "whole": 2, "two": 1}.items()
    }
    stages["sharded"] = {"task": "lab:Lengths", "params": {"model": "whole", "texts": "texts.csv"}}
    lab.finish(lab.start(lab.write(models=models, stages=stages), "--cpus", 4, "--gpus", 2))

    def given(label):
        return Counter(lab.column(f"SELECT gpus FROM powers JOIN trials USING (trial) WHERE label = '{label}'"))

    assert given("half") == {"0": 2, "1": 2}
    assert given("whole") == {"0": 1, "1": 1}
    assert [sorted(gpus.split(",")) for gpus in given("two")] == [["0", "1"]]
    assert set(lab.column("SELECT gpus FROM lengths")) <= {"0", "1"}
