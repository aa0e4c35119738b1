"""Splits a stream of bytes into server-sent events, in bounded memory."""

from collections.abc import Iterator

from bot.providers.values import Failure, ProviderError

MAX_EVENT_BYTES = 1 << 20  # room for a whole answer sent as one event

Event = tuple[bytes, bytes]  # name and data


class EventParser:
    """Works on bytes, where only CR and LF end a line: as text, U+2028 inside an answer would too."""

    def __init__(self) -> None:
        self._unended = bytearray()
        self._after_cr = False
        self._name = b""
        self._data = bytearray()

    def feed(self, chunk: bytes) -> Iterator[Event]:
        """Yield the events that this chunk completes."""
        lines = chunk.splitlines(keepends=True)
        if lines and self._after_cr and lines[0] == b"\n":
            del lines[0]
        if chunk:
            self._after_cr = chunk.endswith(b"\r")
        for piece in lines:
            text = piece.rstrip(b"\r\n")
            if len(self._unended) + len(self._data) + len(text) > MAX_EVENT_BYTES:
                raise ProviderError(Failure.BROKEN, f"An event is longer than {MAX_EVENT_BYTES:,} bytes.")
            if len(text) == len(piece):
                self._unended += text
                continue
            if self._unended:
                text = bytes(self._unended + text)
                self._unended.clear()
            if text:
                self._read_field(text)
                continue
            if data := bytes(self._data).strip():
                yield self._name, data
            self._name = b""
            self._data.clear()

    def _read_field(self, line: bytes) -> None:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if field == b"data":
            self._data += value.removeprefix(b" ") + b"\n"
        elif field == b"event":
            self._name = value.strip()
