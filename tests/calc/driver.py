"""Run by LibreOffice's Python. It drives a real LibreOffice through the toolbar's own code, with scripted dialogs.

It answers the same requests as the toolbar, on its standard input, and those of `Driver` besides.
"""

import os
import signal
import subprocess
import sys
import time

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from gmsheets_toolbar import click
from gmsheets_toolbar.document import Document
from gmsheets_toolbar.window import Window

TOOLBAR = "private:resource/toolbar/addon_org.gmsheets.toolbar"


def parts_of(accessible):
    yield accessible
    for number in range(accessible.AccessibleChildCount):
        yield from parts_of(accessible.getAccessibleChild(number).AccessibleContext)


def connect(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(600):
        try:
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.2)
    raise TimeoutError("LibreOffice did not start")


class ScriptedWindow(Window):
    clipboard = ""

    def __init__(self, context, frame, answers):
        super().__init__(context, frame)
        self.answers = answers
        self.shown = []

    def _answer(self, text, *unused):
        self.shown.append(text)
        return self.answers.pop(0)

    confirm = ask = choose = pick_files = pick_new_workbook = _answer

    def tell(self, text, is_fault):
        self.shown.append(text)

    def copy(self, text):
        ScriptedWindow.clipboard = text

    def paste(self):
        return ScriptedWindow.clipboard


class Driver:
    def __init__(self, context, targets):
        self.context = context
        self.targets = targets
        self.desktop = context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
        self.model = None

    def open(self, url, is_read_only=False):
        for model in list(self.desktop.Components.createEnumeration()):
            model.close(True)
        options = (PropertyValue("ReadOnly", 0, True, 0),) if is_read_only else ()
        self.model = self.desktop.loadComponentFromURL(url, "_blank", 0, options)
        self.targets["document"] = Document(self.model)

    def click(self, action, link, answers):
        """Returns the text of its dialogs, the answers that were not asked for, and the seconds that it took."""
        window = ScriptedWindow(self.context, self.model.CurrentController.Frame, answers)
        start = time.perf_counter()
        click.click(action, window, link)
        return window.shown, window.answers, time.perf_counter() - start

    def dispatch_command(self, url):
        """As a click on the installed toolbar, or a key, does. Returns the seconds that it took."""
        helper = self.context.ServiceManager.createInstanceWithContext(
            "com.sun.star.frame.DispatchHelper", self.context
        )
        start = time.perf_counter()
        helper.executeDispatch(self.model.CurrentController.Frame, url, "", 0, ())
        return time.perf_counter() - start

    def _dialog(self):
        toolkit = self.model.CurrentController.Frame.ContainerWindow.Toolkit
        windows = (toolkit.getTopWindow(number) for number in range(toolkit.getTopWindowCount()))
        showing = (window.AccessibleContext for window in windows if window and window.isVisible())
        return next((each for each in showing if each.AccessibleName == "gmsheets"), None)

    def dialog_text(self):
        dialog = self._dialog()
        return " ".join(getattr(each, "Text", "") for each in parts_of(dialog)) if dialog else ""

    def where_is(self, caption):
        """The middle of that button on the screen, in the open dialog or else on the toolbar."""
        toolbar = self.model.CurrentController.Frame.LayoutManager.getElement(TOOLBAR)
        for part in parts_of(self._dialog() or toolbar.RealInterface.AccessibleContext):
            if part.AccessibleName == caption:
                return part.LocationOnScreen.X + part.Size.Width // 2, part.LocationOnScreen.Y + part.Size.Height // 2
        return None

    def click_and_kill(self, action, link, moment):
        """gmsheets is killed as its commit arrives: `moment` is 'before' the toolbar has all of it, or 'after'."""
        serve, popen, children = click.serve, subprocess.Popen, []

        class Requests:
            def __init__(self, pipe):
                self.pipe = pipe

            def readline(self):
                line = self.pipe.readline()
                if line.startswith(b'["document", "commit"'):
                    os.kill(children[0].pid, signal.SIGKILL)
                    return line[: len(line) // 2] if moment == "before" else line
                return line

        click.serve = lambda requests, *rest: serve(Requests(requests), *rest)
        subprocess.Popen = lambda *given, **named: children.append(popen(*given, **named)) or children[0]
        try:
            return self.click(action, link, [])
        finally:
            click.serve, subprocess.Popen = serve, popen

    def evaluate(self, expression):
        """What the GM does by hand, or sees, as Python on `model`."""
        names = {
            "model": self.model,
            "desktop": self.desktop,
            "window": ScriptedWindow,
            "sheet": lambda name: self.model.Sheets[name],
        }
        value = eval(expression, names)
        return value if isinstance(value, (str, int, float, list, tuple)) else None

    def quit(self):
        for model in list(self.desktop.Components.createEnumeration()):
            model.close(True)
        self.desktop.terminate()


if __name__ == "__main__":
    targets = {}
    targets["driver"] = Driver(connect(sys.argv[1]), targets)
    click.serve(sys.stdin.buffer, sys.stdout.buffer, targets)
