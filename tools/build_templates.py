"""Rebuild the ready workbooks in templates/ from their text: python tools/build_templates.py [GAME...]"""

import sys

from gmsheets.app.commands.new import new_workbook
from gmsheets.resources import TEMPLATES
from gmsheets.rulesets import GAMES

if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        (TEMPLATES / f"{game}.xlsx").write_bytes(new_workbook(game))
