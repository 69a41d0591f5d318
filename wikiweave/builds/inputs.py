"""What the user names: files, folders, and wikis to download."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.filesize import decimal

from wikiweave.database import Confirm
from wikiweave.errors import DownloadError, DumpError, UsageError
from wikiweave.home import downloads_folder
from wikiweave.loader.dumps.download import Plan, download, is_wiki_name, plan_download
from wikiweave.loader.dumps.sources import Sources, recognise
from wikiweave.loader.wikitext.titles import wiki_prefix
from wikiweave.tasks import Progress


@dataclass(frozen=True)
class Inputs:
    paths: list[Path]
    names: list[str]  # like `simplewiki`
    date: str | None
    mirror: str | None

    @classmethod
    def sort(cls, sources: Sequence[str | Path], date: str | None, mirror: str | None) -> "Inputs":
        """A folder called `dewiki` is read, not downloaded; `./dewiki` is never a wiki's name."""
        paths, names = [], []
        for source in sources:
            if source and Path(source).exists():
                paths.append(Path(source))
            elif isinstance(source, str) and is_wiki_name(source.lower()):
                names.append(source.lower())
            else:
                raise DumpError(
                    f"{source or repr(source)} does not exist. Give a dump file, a folder of "
                    "them, or a wiki's name such as simplewiki or dewiki."
                )
        if (date or mirror) and not names:
            raise UsageError("--date and --mirror need a wiki's name, such as simplewiki.")
        return cls(paths, list(dict.fromkeys(names)), date, mirror)

    @property
    def named_wikis(self) -> list[str]:
        return [wiki_prefix(name) for name in self.names]

    def gather(
        self,
        progress: Progress,
        notify: Callable[[str], None] | None,
        confirm: Confirm | None,
    ) -> Sources:
        """Download the named wikis, once their sizes are shown, and sort all files into wikis."""
        paths = list(self.paths)
        if self.names:
            folder = downloads_folder()
            folder.mkdir(parents=True, exist_ok=True)
            plans = [plan_download(name, date=self.date, mirror=self.mirror) for name in self.names]
            needed = sum(plan.disk_needed(folder) for plan in plans)
            free = shutil.disk_usage(folder).free
            disk = f"This needs about {decimal(needed)} of disk, and {decimal(free)} are free."
            if notify:
                notify("\n".join([*(describe(plan, folder) for plan in plans), disk]))
            if needed > free and not (confirm and confirm("Go on, though the disk may fill up?")):
                raise DownloadError(f"{disk} Free some space, or add --yes to try anyway.")
            for plan in plans:
                paths += download(plan, folder, progress)
        return recognise(paths) if paths else Sources([], {})


def describe(plan: Plan, folder: Path) -> str:
    files = f"{len(plan.files)} file{'s' * (len(plan.files) > 1)}"
    differs = plan.tables_date not in (None, plan.date)
    tables = f", with tables of {plan.tables_date}" if differs else ""
    lines = [
        f"{plan.name} of {plan.date}{tables}: {files}, {decimal(plan.size)}, "
        f"of which {decimal(plan.remaining(folder))} to download."
    ]
    if plan.missing:
        lines[0] += f" Not published: {', '.join(plan.missing)}."
    lost = plan.losses
    return "\n".join([*lines, *(f"  Without {kind}, {loss}." for kind, loss in lost.items())])
