"""From a spec to a plan to trials on Ray. Knows no science."""
