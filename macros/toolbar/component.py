"""What LibreOffice calls when a button is clicked. All of the toolbar runs in LibreOffice's own Python, which may be as
old as 3.8, and has only the standard library. The work is done by gmsheets' Python, which this starts.
"""

from __future__ import annotations

import time
from typing import Any

import unohelper
from com.sun.star.task import XJobExecutor
from gmsheets_toolbar.click import click, read_link
from gmsheets_toolbar.window import Window

_SERVICE = "org.gmsheets.Toolbar"
_DOUBLE_CLICK = 0.5  # seconds


class Toolbar(unohelper.Base, XJobExecutor):
    """LibreOffice makes a new one for each click, and holds a second click back until the first is done."""

    is_busy = False
    last_action = ""
    last_finish = 0.0

    def __init__(self, context: Any) -> None:
        self._context = context

    def trigger(self, action: str) -> None:
        is_echo = action == Toolbar.last_action and time.monotonic() - Toolbar.last_finish < _DOUBLE_CLICK
        if Toolbar.is_busy or is_echo:
            return
        Toolbar.is_busy = True
        try:
            desktop = self._context.ServiceManager.createInstanceWithContext(
                "com.sun.star.frame.Desktop", self._context
            )
            click(action, Window(self._context, desktop.getCurrentFrame()), read_link())
        finally:
            Toolbar.is_busy = False
            Toolbar.last_action = action
            Toolbar.last_finish = time.monotonic()


g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Toolbar, _SERVICE, (_SERVICE,))
