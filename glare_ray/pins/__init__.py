"""Pins: a sweep frozen with its results, so that anyone can recompute and compare them."""
