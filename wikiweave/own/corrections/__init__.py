"""Corrections: laid over the linker's answers, in jobs and in saved documents alike."""
