import openpyxl
import pytest

from gmsheets.core import limits

ROWS = [
    ["Name", "Side", "Length", "Hull", "Armament"],
    ["Étoile Noire", "Société", "1,600", "326.5", "2 Ion Cannons, 1 Plasma Cannon"],
]
EXPECTED = {"Side": "Société", "Length": 1600, "Hull": 326.5, "Armament": "2 Ion Cannon, 1 Plasma Cannon"}
COMMAS = 'Name,Side,Length,Hull,Armament\r\nÉtoile Noire,Société,"1,600",326.5,"2 Ion Cannons, 1 Plasma Cannon"\r\n'
SEMICOLONS = "Name;Side;Length;Hull;Armament\nÉtoile Noire;Société;1 600;326,5;2 Ion Cannons, 1 Plasma Cannon"
SAVED = {
    "utf-8": COMMAS.encode(),
    "byte-order mark": COMMAS.encode("utf-8-sig"),
    "windows": COMMAS.encode("cp1252"),
    "semicolons": f"sep=;\n{SEMICOLONS}".encode(),
    "utf-16 tabs": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "title and gaps": f"My fleet, by name\n;;;;\n\n{SEMICOLONS}\n;;;;\n".replace("Armament\n", "Armament\n\n").encode(),
    "old mac lines": SEMICOLONS.replace("\n", "\r").encode(),
    "shouted and shuffled": " HULL ,Mine,armament,NAME,side,length\n"
    "326.5,x,2 ION CANNON;1 plasma cannons, Étoile  Noire ,Société,1600 m".encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_csv_as_people_save_it_reads_like_a_clean_one(gm, data):
    (gm.folder / "ships.csv").write_bytes(data)
    gm("import", gm.folder / "ships.csv")
    assert EXPECTED.items() <= gm["Étoile Noire"].items()
    assert gm.cell("Ships", 4, "Length") == 1600


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Saë Dîgö-Diçmôté", "utf-8"),
        ("大和", "utf-8"),
        ("Señor Niño", "cp1252"),
        ("L’Épée", "cp1252"),
        ("Красная Звезда", "cp1251"),
    ],
)
def test_a_short_file_keeps_its_accents_and_a_guessed_code_page_is_mentioned(gm, name, encoding):
    (gm.folder / "Ships.csv").write_bytes(f"Name,Side,Length\n{name},Sith,5".encode(encoding))
    assert (encoding.replace("cp", "Windows-") in gm("import", gm.folder / "Ships.csv").err) == (encoding != "utf-8")
    assert gm[name]["Length"] == 5


def test_a_workbook_is_imported_by_the_names_of_its_sheets(gm):
    book = openpyxl.Workbook()
    for row in [["A title"], *ROWS]:
        book.active.append(row)
    book.active.title = "Ships"
    book.save(gm.folder / "forces.xlsx")
    gm("import", gm.folder / "forces.xlsx")
    assert EXPECTED.items() <= gm["Étoile Noire"].items()


def test_rows_are_updated_by_name_and_a_blank_changes_nothing(gm):
    gm.play()
    assert (
        "0 rows added, 1 updated"
        in gm("import", gm.sheet("x.csv", "Name | Class | Shields\nREAVER | Raider"), "--table", "ships").out
    )
    assert (gm["Reaver"]["Class"], gm["Reaver"]["Shields"]) == ("Raider", 100)


def test_sources_are_checked_together_and_problems_name_their_own_cells(gm):
    squadrons = gm.sheet(
        "Squadrons.csv", "Name | Side | Type | Carrier\nGold | Sith | Beta Fighter | Dawn\nReaver | Sith | Beta Fighter"
    )
    ships = gm.sheet("Ships.csv", "Name | Side | Length | Armement\nDawn | Sith | long | 1 Ion Cannon")
    assert gm.refused("import", squadrons, ships, gm.sheet("Shps.csv", "Name")).splitlines()[:-1] == [
        "Ships.csv!D1: there is no column 'Armement'. Did you mean 'Armament'? If not, give it a name less like that.",
        "Ships.csv!C2: 'long' is not a number. Type it in digits, such as 12.",
        "Shps.csv: no table named 'Shps'. Did you mean 'Ships'?",
        "Squadrons.csv!A3: 'Reaver' is also at Ships!A3. Rename one of them.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Side,Length\nDawn,Sith,1,600", "Ships.csv!D2: this cell has no header"),
        ("Name;Side;Length\nDawn;Sith;1.600", "'1.600' could be 1600 or a decimal"),
        ('Name,Side,Length\n"Dawn,Sith,1\nDusk,Sith,1', "line 2: a quotation mark opens a cell"),
        ("Name,Side,Length,Length\nDawn,Sith,1,2", "two columns 'Length'"),
        ("Dawn,Sith,1", "no header row"),
        (f"Name,Side,Length\n{'x' * 101},Sith,1", "limit of 100 characters"),
        ("Name\n" + "x\n" * (limits.TABLE_ROWS + 1), "limit of 50,000 rows"),
    ],
    ids=range(7),
)
def test_what_is_ambiguous_or_too_large_gets_its_cause(gm, text, cause):
    (gm.folder / "Ships.csv").write_text(text, encoding="utf-8")
    assert cause in gm.refused("import", gm.folder / "Ships.csv")
