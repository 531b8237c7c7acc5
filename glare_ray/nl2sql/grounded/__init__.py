"""The `grounded` recipe: link names, parse to a short program under a grammar, check it, expand it to SQL."""
