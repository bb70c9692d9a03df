"""What a board has printed. Only the end is kept, so a chatty program never fills the memory."""

KEPT = 1_000_000


class Transcript:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0

    def add(self, text: str) -> None:
        if text:
            self._pieces.append(text)
            self._length += len(text)
            if self._length > 2 * KEPT:
                self._join()

    @property
    def text(self) -> str:
        self._join()
        return self._pieces[0]

    def _join(self) -> None:
        self._pieces = ["".join(self._pieces)[-KEPT:]]
        self._length = len(self._pieces[0])
