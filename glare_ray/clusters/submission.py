"""The record of a submitted job, kept with its launch."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from glare_ray.clusters.site import Site
from glare_ray.store.files import read_json, write_json
from glare_ray.store.launches import launch_folder
from glare_ray.store.store import FORMAT, Store
from glare_ray.sweep.inputs import Params


class Request(Params):
    """What the job is to do. It is written before the scheduler hears of the job, and never changes."""

    format: int = FORMAT
    launch: str
    site: Site = Field(discriminator="kind")
    only: dict[str, list[object]] = {}
    then: list[str] = []
    """Arguments of a `glare` command that follows a successful sweep and gives the job's exit status."""


@dataclass(frozen=True)
class Submission:
    folder: Path

    @property
    def store(self) -> Store:
        return Store(self.folder.parents[3])

    @property
    def log(self) -> Path:
        return self.folder / "job.log"

    @property
    def accepted(self) -> Path:
        """The job makes this file once it has seen that every node reaches the store."""
        return self.folder / "accepted"

    @property
    def request(self) -> Request:
        return Request(**read_json(self.folder / "request.json"))

    @property
    def id(self) -> str:
        return str(read_json(self.folder / "id.json"))

    @property
    def exit_code(self) -> int | None:
        code: int | None = read_json(self.folder / "exit.json")
        return code

    def note(self, name: str, value: object) -> None:
        write_json(self.folder / f"{name}.json", value)


def submissions(store: Store, launch: str) -> list[Submission]:
    """Oldest first."""
    return [Submission(path.parent) for path in sorted(launch_folder(store, launch).glob("jobs/*/id.json"))]
