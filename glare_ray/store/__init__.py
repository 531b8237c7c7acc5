"""What is done: fingerprints, committed trials, launches and DuckDB views. Imports neither Ray nor torch."""
