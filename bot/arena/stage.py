"""Two answers as they arrive, and how much of them may be shown."""

from collections.abc import Callable

from bot.arena.blinding import Masker


class Side:
    """One answer. A provider writes to it."""

    def __init__(self, names: tuple[str, ...], grew: Callable[[], None]) -> None:
        self.masker, self._grew = Masker(names), grew
        self.whole = self.truncated = False

    def write(self, text: str) -> None:
        self.masker.write(text)
        self._grew()

    def restart(self) -> None:
        self.masker.restart()

    def finish(self, *, truncated: bool) -> None:
        self.masker.finish()
        self.whole, self.truncated = True, truncated
        self._grew()


class Stage:
    """Both answers grow at the slower one's pace, so that neither looks faster."""

    def __init__(self, names: tuple[str, ...], on_first_text: Callable[[], None]) -> None:
        self.sides = Side(names, self._grew), Side(names, self._grew)
        self.shown = False  # once true, a failing model can no longer be replaced unseen
        self._on_first_text: Callable[[], None] | None = on_first_text

    def frame(self) -> tuple[tuple[str, str], tuple[bool, bool]]:
        """What to show of each answer now, and whether that is all of it."""
        a, b = self.sides
        reach = min((len(side.masker.text) for side in self.sides if not side.whole), default=None)
        text_a, text_b = a.masker.text[:reach], b.masker.text[:reach]
        self.shown |= bool(text_a or text_b)
        return (text_a, text_b), (a.whole and text_a == a.masker.text, b.whole and text_b == b.masker.text)

    def _grew(self) -> None:
        if self._on_first_text and all(side.masker.text for side in self.sides):
            announce, self._on_first_text = self._on_first_text, None
            announce()
