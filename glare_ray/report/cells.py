"""One value as HTML: plain text, code, coloured text or a picture."""

import base64
import io
import re
from difflib import SequenceMatcher
from typing import Any

from markupsafe import Markup, escape
from PIL import Image

from glare_ray.report.compute import Row
from glare_ray.report.layout import as_text, point
from glare_ray.store.store import Store

_BLUE, _ORANGE = "86,165,233", "240,150,20"
_THUMBNAIL = (720, 360)
_LONGEST_DIFF = 2_000


def data_uri(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _is(value: Any, *fields: str) -> bool:
    return isinstance(value, dict) and value.keys() == set(fields)


def coloured(text: str, spans: list[dict[str, Any]]) -> Markup:
    """As in `glare explain`: positive values blue, negative ones orange and underlined. Scaled to the largest."""
    spans = sorted((span for span in spans if span["value"]), key=lambda span: span["start"])
    largest = max((abs(span["value"]) for span in spans), default=1)
    parts, at = [], 0
    for span in spans:
        start, end, value = max(at, span["start"]), max(at, span["end"]), span["value"]
        colour = f"rgba({_BLUE if value > 0 else _ORANGE},{0.85 * abs(value) / largest:.2f})"
        tag = Markup('<span class="{}" style="background:{}" title="{:+.3g}">{}</span>')
        parts += [text[at:start], tag.format("up" if value > 0 else "down", colour, value, text[start:end])]
        at = end
    return Markup('<span class="coloured" dir="auto">{}</span>').format(Markup().join([*parts, text[at:]]))


def code(source: str, other: str | None = None) -> Markup:
    """With the words marked that `other` does not have."""
    words, others = (re.findall(r"\w+|\s+|.", text or "") for text in (source, other))
    if other is None or max(len(words), len(others)) > _LONGEST_DIFF:
        return Markup("<code>{}</code>").format(source)
    parts = [
        Markup("{}" if change == "equal" else "<mark>{}</mark>").format("".join(words[start:end]))
        for change, start, end, _, _ in SequenceMatcher(None, words, others, autojunk=False).get_opcodes()
        if end > start
    ]
    return Markup("<code>{}</code>").format(Markup().join(parts))


def picture(store: Store, trial: str, file: str) -> Markup:
    path = (store.trial(trial) / "files" / file).resolve()
    if not path.is_relative_to((store.root / "trials").resolve()):
        return escape(f"{file} is outside the store")
    try:
        with Image.open(path, formats=["PNG", "JPEG"]) as image:
            image.thumbnail(_THUMBNAIL)
            image.convert("RGB").save(content := io.BytesIO(), "JPEG", quality=80)
    except (OSError, Image.DecompressionBombError):
        return escape(f"{file} cannot be read")
    return Markup('<img class="picture" alt="{}" src="{}">').format(file, data_uri(content.getvalue(), "jpeg"))


def rich(store: Store, value: Any, other_code: str | None = None) -> Markup | None:
    """None for a value that is shown as plain text."""
    if _is(value, "code"):
        return code(value["code"] or "", other_code)
    if _is(value, "text", "spans"):
        return coloured(value["text"] or "", value["spans"] or [])
    if _is(value, "trial", "picture") and value["trial"] and value["picture"]:
        return picture(store, value["trial"], value["picture"])
    if isinstance(value, list) and any(_is(item, "trial", "picture") for item in value):
        return Markup(" ").join(rich(store, item) or "" for item in value)
    return None


def example_cells(store: Store, row: Row) -> list[Markup]:
    sources = [name for name, value in row.items() if _is(value, "code")]
    others = dict(zip(sources, reversed(sources), strict=True)) if len(sources) == 2 else {}
    return [
        rich(store, value, row[others[name]]["code"] if name in others else None) or escape(as_text(point(value)))
        for name, value in row.items()
    ]
