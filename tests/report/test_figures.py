import duckdb
import numpy as np
import pytest

from glare_ray.errors import UserError
from glare_ray.report.compute import compute_tables
from glare_ray.report.definitions import parse
from glare_ray.report.figures import draw

QUERY = """
SELECT i % 3 AS x, ['a', '$b^$'][i % 2 + 1] AS s, average(i) AS y, quartiles(i) AS q
FROM range(60) r(i) GROUP BY ALL ORDER BY ALL
"""


def drawn(figure, query=QUERY):
    source = f"/*\ntitle: T\nneeds: []\ntexts: false\ntable: false\nfigure: {{{figure}}}\n*/{query}"
    (table,) = compute_tables(duckdb.connect(), [parse("lab/t", source, "")])
    return table, draw(table)


def test_lines_show_the_values_and_their_intervals():
    table, canvas = drawn("kind: line, x: x, y: y, series: s")
    first = [row["y"] for row in table.rows if row["s"] == "$b^$"]
    assert list(canvas.axes[0].lines[0].get_ydata()) == [one["value"] for one in first]
    bars = np.array(canvas.axes[0].collections[0].get_segments())[:, :, 1]
    assert bars == pytest.approx(np.array([[one["low"], one["high"]] for one in first]))


def test_each_measure_gets_a_row_of_panels():
    table, canvas = drawn("kind: bar, x: x, y: [y, q], panels: s")
    assert len(canvas.axes) == 4
    assert [bar.get_height() for bar in canvas.axes[1].patches] == [
        r["y"]["value"] for r in table.rows if r["s"] == "a"
    ]


@pytest.mark.parametrize(
    "figure", ["kind: box, x: s, y: q, series: x", "kind: scatter, x: x, y: y, series: s, fit: true"]
)
def test_dollars_in_labels_are_not_mathematics(figure):
    _, canvas = drawn(figure)
    canvas.draw_without_rendering()
    labels = [*canvas.legends[0].texts, *canvas.axes[0].get_xticklabels()]
    assert r"\$b^\$" in [label.get_text() for label in labels]


def test_a_single_series_has_no_legend():
    _, canvas = drawn("kind: bar, x: x, y: y, series: s", f"FROM ({QUERY}) WHERE s = 'a'")
    assert not canvas.legends


def test_an_illegible_or_impossible_figure_is_refused():
    with pytest.raises(UserError, match="100 series"):
        drawn("kind: line, x: i, y: i, series: i", "FROM range(100) r(i)")
    with pytest.raises(UserError, match="needs quartiles"):
        drawn("kind: box, x: x, y: y")
    with pytest.raises(UserError, match="needs numbers in 's'"):
        drawn("kind: bar, x: x, y: s")
