"""Text that is too long to show, cut at the end of a word if one is near."""


def beginning(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    space = text.rfind(" ", length - 20, length + 1)
    return text[: space if space > 0 else length] + "…"


def ending(text: str, length: int) -> str:
    return beginning(text[::-1], length)[::-1]
