"""Undo and redo, without limit."""

from game.files.level.draft import Draft


class History:
    def __init__(self, draft: Draft) -> None:
        self._drafts, self._now = [draft], 0

    @property
    def draft(self) -> Draft:
        return self._drafts[self._now]

    def record(self, draft: Draft) -> None:
        if draft != self.draft:
            self._now += 1
            self._drafts[self._now :] = [draft]

    def undo(self) -> None:
        self._now = max(self._now - 1, 0)

    def redo(self) -> None:
        self._now = min(self._now + 1, len(self._drafts) - 1)
