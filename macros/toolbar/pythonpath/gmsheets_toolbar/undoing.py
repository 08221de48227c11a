"""Makes all that one click writes a single step for Ctrl+Z."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import unohelper
from com.sun.star.document import XUndoAction

_TITLE = "gmsheets"
_GROUP = 10


class Step:
    def __init__(self, manager: Any) -> None:
        self._manager = manager
        manager.enterUndoContext(_TITLE)

    def do_each(self, act: Callable[..., None], jobs: Sequence[Sequence[Any]]) -> None:
        """LibreOffice forgets all but the last 100 parts of a step. So they are nested, in groups of ten."""
        self._manager.enterUndoContext(_TITLE)
        try:
            if len(jobs) <= _GROUP:
                for job in jobs:
                    act(*job)
            else:
                size = max(_GROUP, len(jobs) // _GROUP + 1)
                for start in range(0, len(jobs), size):
                    self.do_each(act, jobs[start : start + size])
        finally:
            self._manager.leaveUndoContext()

    def finish(self) -> None:
        self._manager.leaveUndoContext()

    def take_back(self) -> None:
        self._manager.addUndoAction(_NoChange())  # an empty step would be dropped, and the GM's own last one undone
        self.finish()
        self._manager.undo()
        self._manager.clearRedo()


class _NoChange(unohelper.Base, XUndoAction):
    Title = _TITLE

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass
