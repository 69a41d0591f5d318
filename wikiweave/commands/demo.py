from typing import Annotated

import typer

from wikiweave.commands.terminal import progress_bars, say


def demo(
    serve: Annotated[
        bool, typer.Option("--serve", help="Then open the explorer, until Ctrl-C.")
    ] = False,
) -> None:
    """Link a few sentences in three languages to a small sample wiki.

    The demo has a home and a Neo4j of its own, and leaves your graph alone. It prints text to
    be read, even into a pipe.
    """
    from wikiweave.api import connect
    from wikiweave.commands.render import print_documents
    from wikiweave.home import Home
    from wikiweave.linker.options import Options
    from wikiweave.sample.demo import demo_documents, provide_sample

    weave = connect(home=Home.default().path / "demo")
    try:
        with progress_bars() as progress:
            provide_sample(weave.database, progress)
            weave.job(Options(), progress)  # trains the first time, with a progress bar
        print_documents(weave.link_many(demo_documents()))
        if serve:
            from wikiweave.service import server

            server.serve(weave, open_browser=True, announce=say)
        else:
            say("Next: `wikiweave demo --serve` to explore, or `wikiweave load simplewiki`.")
            say(f"For other commands on the sample, set WIKIWEAVE_HOME={weave.database.home.path}")
    finally:
        weave.database.stop()
