"""DuckDB queries over the store, turned into tables, figures, a page and W&B runs."""
