"""Everything that a report or a pin says about a launch, read from the store."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from glare_ray.report.automatic import automatic_definition
from glare_ray.report.compute import Connection, Table, compute_tables
from glare_ray.report.definitions import Definition, Shared, load
from glare_ray.report.sources import files_for
from glare_ray.store.launches import Launch, LaunchTrial
from glare_ray.store.store import Status, Store
from glare_ray.store.views import connect

_MEMORY = "1GiB"
"""Past it DuckDB spills to disk: reports are often built on a login node."""
_THREADS = 4


@dataclass(frozen=True)
class Results:
    launch: Launch
    statuses: dict[str, Status]
    connection: Connection

    @property
    def trials(self) -> list[LaunchTrial]:
        return list({trial.trial: trial for trial in self.launch.trials}.values())

    @property
    def views(self) -> dict[str, list[LaunchTrial]]:
        """Each result table, with the finished trials that fill it."""
        views: dict[str, list[LaunchTrial]] = {}
        for trial in self.trials:
            status = self.statuses[trial.trial]
            for view in status.record["rows"] if status.state == "done" else ():
                views.setdefault(view, []).append(trial)
        return views

    @property
    def warning(self) -> str:
        """Goes with every table and figure of an unfinished launch."""
        missing = sum(status.state != "done" for status in self.statuses.values())
        return f"Incomplete: {missing:,} of {len(self.statuses):,} trials have no results." if missing else ""

    def defined_tables(self, *, examples: bool = True) -> list[Table]:
        return compute_tables(self.connection, map(load, files_for(self.launch)), examples=examples)

    def tables(self) -> list[Table]:
        """The defined ones, then automatic ones for the tasks that those leave out, unless these only feed others."""
        tables = self.defined_tables()
        sound = [table.definition for table in tables if not table.error]
        folders = {definition.name.partition("/")[0] for definition in sound}
        shared = [load(path) for path in files_for(self.launch) if path.parent.name in folders]
        used: list[Definition | Shared] = [
            *sound,
            *(definition for definition in shared if isinstance(definition, Shared)),
        ]
        views = self.views
        covered = {t.task for one in used for need in one.needs for t in views.get(need.partition(".")[0], [])}
        feeding = {name for trial in self.trials for name in trial.upstream} if sound else set()
        automatic = [
            automatic_definition(self.connection, view, trials)
            for view, trials in views.items()
            if any(trial.task not in covered and trial.trial not in feeding for trial in trials)
        ]
        return tables + compute_tables(self.connection, automatic)


@contextmanager
def open_results(store: Store, launch: Launch) -> Iterator[Results]:
    statuses = {trial.trial: store.status(trial.trial) for trial in launch.trials}
    with tempfile.TemporaryDirectory(prefix="glare-report-") as spill, connect(store, launch) as connection:
        connection.execute("SET temp_directory = ?", [spill])
        connection.execute(f"SET memory_limit = '{_MEMORY}'; SET enable_progress_bar = false")
        connection.execute(f"SET threads = least(current_setting('threads'), {_THREADS})")
        yield Results(launch, statuses, connection)
