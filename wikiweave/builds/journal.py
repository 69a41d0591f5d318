"""What an unfinished load has done, so that the same command can take it up again."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from wikiweave.cypher.layout import Build
from wikiweave.documents.output import write_whole
from wikiweave.loader.graph.build import BuildReport


class Journal(BaseModel):
    """Written when the graph's files are whole, and deleted when the load has ended."""

    changed: list[str]  # the wikis and lexicons that the command adds or removes
    built: BuildReport
    installed: bool = False
    warnings: list[str] = []  # of installing

    @classmethod
    def read(cls, path: Path) -> "Journal | None":
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, ValidationError):  # without it, a load only takes longer
            return None

    def write(self, path: Path) -> None:
        with write_whole(path, overwrite=True) as file:
            file.write(self.model_dump_json().encode())

    def produced(self, build: Build | None) -> bool:
        return build is not None and build.id == self.built.build.id
