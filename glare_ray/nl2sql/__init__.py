"""Questions: generation, training, decoding, the guard, scoring and answers."""
