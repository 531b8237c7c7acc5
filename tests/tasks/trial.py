"""Runs a task in this process, without Ray."""

import pyarrow as pa
import pyarrow.parquet as pq

from glare_ray.sweep.inputs import Upstream
from glare_ray.sweep.task import Context, ShardedTask


def run_trial(task, where, name="", stopping=lambda: False, **values):
    """Run a trial in the folder `where`. Returns its tables as rows, and the trial as a later stage sees it."""
    params = task.params(**values)
    context = Context(files=where / "files", scratch=where / "scratch", stopping=stopping)
    for made in (context.files, context.scratch):
        made.mkdir(parents=True, exist_ok=True)
    task.check(params)
    if isinstance(task, ShardedTask):
        rows, size = task.rows(params), task.shard_rows(params)
        shards = [task.shard(params, rows.slice(start, size), context) for start in range(0, len(rows), size)]
        tables = {table: pa.concat_tables(shard[table] for shard in shards) for table in task.tables}
    else:
        tables = task.run(params, context)
    for table, keys in task.tables.items():
        assert len({tuple(row[key] for key in keys) for row in tables[table].to_pylist()}) == len(tables[table])
        (where / "tables" / table).mkdir(parents=True, exist_ok=True)
        pq.write_table(tables[table], where / "tables" / table / "data.parquet")
    upstream = Upstream(
        name=where.name, task=name, folder=where, digest=str(where), params=params.model_dump(mode="json")
    )
    return {table: found.to_pylist() for table, found in tables.items()}, upstream
