"""Running a linking job: its model, its workers, and its results on disk."""
