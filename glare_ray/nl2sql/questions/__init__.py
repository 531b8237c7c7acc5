"""Questions with their gold SQL: the 24 types, their perturbations and the test sets."""
