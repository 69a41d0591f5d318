"""Tokens, stems, and case and script folding: one implementation for loading and linking."""
