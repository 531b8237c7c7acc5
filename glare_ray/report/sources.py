"""Which definition files a launch's report is made from."""

from pathlib import Path

from glare_ray.report.definitions import definition_files
from glare_ray.shipped import SHIPPED
from glare_ray.store.launches import Launch


def files_for(launch: Launch) -> list[Path]:
    own = [Path(launch.folder), *Path(launch.folder).parents] if launch.folder else []
    roots = [folder / "reports" / "definitions" for folder in (*own, SHIPPED)]
    return definition_files(roots, launch.spec.get("report"))
