"""The language model: loading, packed training and batched decoding. Knows nothing of SQL."""
