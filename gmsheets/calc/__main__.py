"""What the toolbar starts for each click: python -m gmsheets.calc ACTION EDITION"""

import sys

if __name__ == "__main__":
    from gmsheets.calc.click import click
    from gmsheets.calc.link import Link

    link = Link(sys.stdin.buffer, sys.stdout.buffer)
    sys.stdout = sys.stderr  # nothing but requests may reach the toolbar
    _, action, edition = sys.argv
    click(link, action, edition)
