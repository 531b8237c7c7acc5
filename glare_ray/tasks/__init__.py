"""One file for each kind of trial: typed parameters in, Arrow tables and files out."""
