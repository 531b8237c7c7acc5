"""The report as one HTML file, with no script and nothing fetched."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import jinja2

from glare_ray.report import cells
from glare_ray.report.automatic import varied
from glare_ray.report.compute import Table
from glare_ray.report.layout import Grid, as_text, is_number, paper_only, point
from glare_ray.report.results import Results
from glare_ray.store.launches import LaunchTrial
from glare_ray.store.store import Store

SHOWN_ROWS = 200


@dataclass(frozen=True)
class Section:
    table: Table
    grid: Grid | None = None
    figure: Path | None = None
    problem: str | None = None


def render_page(store: Store, results: Results, sections: list[Section]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["text"] = as_text
    environment.tests["figure"] = lambda cell: not cell.is_key and (cell.n is not None or is_number(point(cell.value)))
    stages: dict[str, list[LaunchTrial]] = {}
    for trial in results.launch.trials:
        stages.setdefault(trial.stage, []).append(trial)
    return environment.get_template("page.html.j2").render(
        launch=results.launch,
        statuses=results.statuses,
        counts=Counter(status.state for status in results.statuses.values()),
        warning=results.warning,
        stages=stages,
        sections=sections,
        shown_rows=SHOWN_ROWS,
        varied=varied,
        paper_only=paper_only,
        rich=partial(cells.rich, store),
        example_cells=partial(cells.example_cells, store),
        embed=lambda path: cells.data_uri(path.read_bytes(), "png"),
    )
