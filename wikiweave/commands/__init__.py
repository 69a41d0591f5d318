"""Subcommands: each declares its options and calls an ordinary function.

They import what they need when they run, so that `--help` stays quick.
"""
