"""Result tables with declared columns, so that an empty or all-null one has the same schema as a full one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pyarrow as pa


def table(rows: list[dict[str, Any]], **columns: Any) -> pa.Table:
    """Rows as a table with these columns. A type is Arrow's name for it, or `[{field: type}]` for a list of structs."""
    import pyarrow as pa

    def arrow(kind: Any) -> pa.DataType:
        if isinstance(kind, str):
            return pa.type_for_alias(kind)
        (item,) = kind
        return pa.list_(arrow(item) if isinstance(item, str) else pa.struct({k: arrow(v) for k, v in item.items()}))

    return pa.Table.from_pylist(rows, pa.schema({name: arrow(kind) for name, kind in columns.items()}))
