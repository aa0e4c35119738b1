"""Take a text apart into code, tables and prose, and put it together again for Discord."""

from collections.abc import Iterator

from cogs.markdown.fences import Code, fence, split_code
from cogs.markdown.links import disarm_links
from cogs.markdown.prose import tidy_prose
from cogs.markdown.tables import split_tables


def tidy(text: str) -> str:
    """Make an answer or a question, whole or still streaming, safe and easy to read in an embed."""
    blocks = map(_render, _split(text.replace("\r\n", "\n")))
    return disarm_links("\n".join(filter(None, blocks)).strip())


def _split(text: str) -> Iterator[list[str] | Code]:
    for block in split_code(text):
        if isinstance(block, Code):
            yield block
        else:
            yield from split_tables(block)


def _render(block: list[str] | Code) -> str:
    if isinstance(block, Code):
        return fence(block.body, block.language) if block.body else ""
    return tidy_prose("\n".join(map(str.rstrip, block)))
