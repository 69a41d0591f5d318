"""The sample wiki: short model-written articles in English, German and Chinese."""

from pathlib import Path

SAMPLE_DUMPS = tuple(Path(__file__).with_name(f"{wiki}wiki.xml") for wiki in ("en", "de", "zh"))
