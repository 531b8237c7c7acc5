"""Answers as one HTML file that needs no network and runs no script."""

import base64
import io
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from PIL import Image

from glare_ray.nl2sql.answers.answer import Answer
from glare_ray.nl2sql.answers.phrases import shown

MAX_ROWS = 500


def render_page(answers: Sequence[Answer]) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(shown=shown, inline=_inline)
    template = environment.from_string(files(__package__).joinpath("page.html.j2").read_text(encoding="utf-8"))
    return template.render(answers=answers, max_rows=MAX_ROWS)


def _inline(image: Image.Image) -> str:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=88)
    return "data:image/jpeg;base64," + base64.b64encode(buffer.getvalue()).decode()
