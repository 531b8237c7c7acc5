"""Small tasks, written as a lab would write its own."""

import os
import signal
import time
from pathlib import Path

import pyarrow as pa

from glare_ray import Data, Model, Params, ShardedTask, Task, Upstream, read_table
from glare_ray.errors import Interrupted


def note(folder, event):
    """Leaves a trace outside the store, and says how often this event has now happened."""
    if not folder:
        return 0
    with (Path(folder) / "events").open("a") as file:
        print(event, file=file)
    return events(folder).count(event)


def events(folder):
    path = Path(folder) / "events"
    return path.read_text().splitlines() if path.exists() else []


class PowerParams(Params):
    base: int = 2
    exponent: float = 1
    seed: int = 0
    label: str = ""
    loud: bool = False
    model: Model | None = None
    trace: str = ""
    trouble: str = ""
    seconds: float = 0
    work: int = 0
    until: str = ""
    """A file that must exist before the trial ends."""
    meet: int = 0
    """How many trials of this label must have started before it ends."""


class Power(Task[PowerParams]):
    params = PowerParams
    tables = {"powers": ("base",)}

    def run(self, params, context):
        count = note(params.trace, f"power {params.base}")
        if params.trouble == "bug":
            raise KeyError("a bug")
        if params.trouble == "memory" and context.shrink < 4:
            raise MemoryError
        if params.trouble == "network" and count < 3:
            raise ConnectionResetError
        if params.trouble == "full disk" and count == 1:
            Path("/dev/full").write_text("x")
        if params.trouble == "dies" and count == 1:
            os.kill(os.getpid(), signal.SIGKILL)
        sum(number % 7 for number in range(params.work))
        if params.meet:
            note(params.trace, f"here {params.label}")
        checkpoint = context.scratch / "ticks"
        tick = int(checkpoint.read_text()) if checkpoint.exists() else 0
        while tick < params.seconds * 10 or waits(params):
            tick += 1
            context.progress(done=tick, total=params.seconds * 10, loss=1 / tick)
            if context.stopping():
                checkpoint.write_text(str(tick))
                raise Interrupted
            time.sleep(0.1)
        (context.files / "value").write_text(str(params.base**params.exponent))
        copies = 2 if params.trouble == "doubles" else 1
        row = {"base": params.base, "value": params.base**params.exponent, "shrink": context.shrink, **where()}
        return {"powers": pa.Table.from_pylist([row] * copies)}


def waits(params):
    return not Path(params.until).exists() or events(params.trace).count(f"here {params.label}") < params.meet


def where():
    node = os.environ.get("SLURMD_NODENAME", "")
    return {"pid": os.getpid(), "node": node, "gpus": os.environ.get("CUDA_VISIBLE_DEVICES", "")}


class DoubleParams(Params):
    source: Upstream
    factor: int = 2


class Double(Task[DoubleParams]):
    params = DoubleParams
    tables = {"doubles": ()}

    def run(self, params, context):
        value = float((params.source.folder / "files" / "value").read_text())
        return {"doubles": pa.table({"value": [params.factor * value]})}


class LengthParams(Params):
    texts: Data
    model: Model | None = None
    offset: int = 0
    trace: str = ""
    fail_once_at: str = ""
    seconds: float = 0


class Lengths(ShardedTask[LengthParams]):
    params = LengthParams
    tables = {"lengths": ("line",), "totals": ()}

    def check(self, params):
        self.rows(params)

    def rows(self, params):
        return read_table(params.texts.path, ["text"], **params.texts.layout)

    def shard_rows(self, params):
        return 2

    def shard(self, params, rows, context):
        texts = rows["text"].to_pylist()
        if note(params.trace, f"shard {texts[0]}") == 1 and params.fail_once_at in texts:
            time.sleep(1)
            raise ValueError("bad row")
        time.sleep(params.seconds)
        lengths = [{"length": len(text) + params.offset, **where()} for text in texts]
        return {"lengths": pa.Table.from_pylist(lengths).append_column("line", rows["line"])}

    def finish(self, params, tables, context):
        return {"totals": pa.table({"total": [sum(tables("lengths")["length"].to_pylist())]})}
