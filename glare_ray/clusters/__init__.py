"""Running a sweep somewhere else: on Slurm, or on a standing Ray cluster."""
