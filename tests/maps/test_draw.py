from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from gmsheets.core.scene import Feature, Gauge, Scene, Token
from gmsheets.maps import draw, fonts, symbols
from gmsheets.maps.bands import draw_bands
from gmsheets.maps.boards import Board
from gmsheets.maps.canvas import INK, shortened, text_width
from gmsheets.maps.charts import draw_chart
from gmsheets.maps.stacks import stacks

SIDES = ["Horde", "Senate"]
LIVERIES = symbols.liveries(SIDES)
WOLF = Token("Wolf", "Horde", (3, 1), 1)
each_grid = pytest.mark.parametrize("grid", ["hexes", "squares", "bands"])


def scene(grid, *tokens, **changes):
    bands = tuple("ABCDEFG") if grid == "bands" else ()
    return Scene("", grid, (7, 1 if bands else 6), tokens, bands=bands)._replace(**changes)


def picture(scene=None, title="Battle", sides=SIDES):
    image = Image.open(BytesIO(draw(scene, title, sides)))
    assert image.format == "PNG"
    return image.convert("RGB")


def mask(image, colour):
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, ImageColor.getrgb(colour))).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda off: 255 * (off < 8))


def area(image, colour):
    return mask(image, colour).histogram()[255]


def cell(scene, spot):
    """The middle of one cell of a hex or square map, and enough around it to hold a marker."""
    board = Board.fitted(scene, 1500)
    x, y = board.centre(spot)
    half = board.cell * 0.47
    return draw_chart(scene, board, LIVERIES).finished().crop((x - half, y - half, x + half, y + half))


def test_no_scenes_still_give_a_titled_picture():
    assert picture(title="One") != picture(title="Another")


@pytest.mark.parametrize("grid", ["hexes", "squares"])
def test_a_unit_is_drawn_in_its_own_cell_and_no_other(grid):
    chart = scene(grid, WOLF._replace(spot=(4, 3)))
    spots = [(column, row) for column in (3, 4, 5) for row in (2, 3, 4)]
    assert [spot for spot in spots if area(cell(chart, spot), LIVERIES["Horde"].colour) > 300] == [(4, 3)]


def test_even_columns_of_hexes_sit_half_a_hex_lower_and_neighbours_are_equally_far():
    board = Board.fitted(scene("hexes"), 1500)
    centres = {spot: complex(*board.centre(spot)) for spot in [(2, 2), (1, 2), (1, 3), (2, 1), (2, 3), (3, 2), (3, 3)]}
    middle = centres.pop((2, 2))
    assert [abs(centre - middle) for centre in centres.values()] == pytest.approx([board.cell] * 6)


def test_units_stand_in_their_bands_from_left_to_right():
    def right_edge(band):
        image = picture(scene("bands", WOLF._replace(spot=(band, 1))))
        return mask(image, LIVERIES["Horde"].colour).getbbox()[2] / image.width

    assert [int(7 * right_edge(band)) + 1 for band in range(1, 8)] == [1, 2, 3, 4, 5, 6, 7]


def test_eight_sides_have_eight_shapes_and_no_two_of_fifty_look_alike():
    liveries = list(symbols.liveries([str(number) for number in range(50)]).values())
    assert len({tuple(livery.outline((0, 0), 10)) for livery in liveries[:8]}) == 8
    assert len(set(liveries)) == 50


def test_the_second_side_keeps_its_look_when_the_first_has_no_units():
    image = picture(scene("hexes", WOLF._replace(side="Senate")))
    assert area(image, LIVERIES["Senate"].colour) > 3 * area(image, LIVERIES["Horde"].colour) > 0


@each_grid
def test_damage_shortens_the_bar_and_turns_it_red(grid):
    full, hurt, crippled = (picture(scene(grid, WOLF._replace(health=health))) for health in (1, 0.7, 0.2))
    assert area(full, symbols.HEALTHY) > area(hurt, symbols.HEALTHY)
    assert area(crippled, symbols.CRIPPLED) > area(full, symbols.CRIPPLED) == 0


@each_grid
@pytest.mark.parametrize(
    "change", [{"name": "Wolfe"}, {"note": "Adrift"}, {"small": True}, {"trail": ((6, 1), (3, 1))}]
)
def test_all_that_a_token_says_shows(grid, change):
    mover = Token("Fox", "Senate", (1, 1), 1, small=True, trail=((2, 1), (1, 1)))  # so that the legend is the same
    assert picture(scene(grid, mover, WOLF)) != picture(scene(grid, mover, WOLF._replace(**change)))


def test_a_last_sighting_is_hollow_has_no_health_and_shares_no_marker_with_a_unit_in_sight():
    contact = WOLF._replace(name="Ghost", faint=True)
    drawn = cell(scene("hexes", contact), WOLF.spot)
    assert drawn != cell(scene("hexes"), WOLF.spot)
    assert area(drawn, LIVERIES["Horde"].colour) == area(drawn, symbols.HEALTHY) == 0
    assert [stack.faint for stack in stacks([contact, WOLF], 1)[WOLF.spot]] == [False, True]


def test_a_trail_crosses_the_cells_between():
    moved = WOLF._replace(spot=(6, 4), trail=((2, 4), (6, 4)))
    assert cell(scene("squares", moved), (4, 4)) != cell(scene("squares", moved._replace(trail=())), (4, 4))


@each_grid
def test_a_move_that_ends_where_it_began_draws_nothing_amiss(grid):
    assert area(picture(scene(grid, WOLF._replace(trail=((3, 1), (3, 1))))), LIVERIES["Horde"].colour) > 500


@pytest.mark.parametrize(("facing", "way"), [("N", -1j), ("E", 1), ("S", 1j), ("W", -1)])
def test_the_arrow_points_the_way_the_ship_faces(facing, way):
    image = cell(scene("squares", WOLF._replace(facing=facing)), WOLF.spot)
    left, top, right, bottom = mask(image, INK).getbbox()
    offset = complex(left + right - image.width, top + bottom - image.height)
    assert abs(offset / abs(offset) - way) < 0.3


def test_each_feature_has_a_look_of_its_own():
    kinds = ("planet", "gravity well", "gate", "jump point")
    charts = [scene("squares"), *(scene("squares", features=(Feature(kind, (2, 2)),)) for kind in kinds)]
    assert len({cell(chart, (2, 2)).tobytes() for chart in charts}) == 5


@pytest.mark.parametrize("count", [2, 4, 30])
def test_no_side_is_hidden_in_a_shared_cell(count):
    tokens = [WOLF._replace(name=f"Unit {number}", side=SIDES[number % 2]) for number in range(count)]
    image = cell(scene("hexes", *tokens), WOLF.spot)
    assert all(area(image, livery.colour) > 80 for livery in LIVERIES.values())


def test_fighters_are_stacked_before_their_carrier_is():
    fighters = [WOLF._replace(name=f"Fang {number}", small=True) for number in range(6)]
    assert [len(stack.tokens) for stack in stacks([*fighters, WOLF], 4)[WOLF.spot]] == [1, 6]


def test_a_scene_has_its_title():
    assert picture(scene("squares", WOLF, title="Sol")) != picture(scene("squares", WOLF, title="Vega"))


@pytest.mark.parametrize("drained", range(3))
def test_each_gauge_has_a_bar_of_its_own(drained):
    def areas(shares):
        gauges = tuple(map(Gauge, ("Shields", "Hull", "Systems"), shares))
        image = picture(scene("bands", WOLF._replace(gauges=gauges)))
        return [area(image, colour) for colour in symbols.GAUGE_COLOURS]

    whole = areas([1, 1, 1])
    hurt = areas([0.2 if position == drained else 1 for position in range(3)])
    assert [position for position in range(3) if hurt[position] < whole[position]] == [drained]


def test_a_dogfights_frame_spans_its_bands_and_leaves_out_a_ship_between_them():
    gold = Token("Gold", "Senate", (2, 1), 1, small=True, dogfight=1)
    fang = gold._replace(name="Fang", spot=(4, 1))
    image = draw_bands(scene("bands", gold, fang, WOLF), LIVERIES).finished()
    frame = mask(image, symbols.DOGFIGHT).getbbox()
    left, _, right, _ = frame
    assert [int(7 * edge / image.width) + 1 for edge in (left, right)] == [2, 4]
    assert area(image.crop(frame), LIVERIES["Senate"].colour) == area(image, LIVERIES["Senate"].colour)
    assert area(image.crop(frame), LIVERIES["Horde"].colour) == 0


@each_grid
def test_two_thousand_units_on_the_largest_map_fit_an_attachment(grid):
    columns, rows = (7, 1) if grid == "bands" else (100, 100)
    tokens = [Token(f"Unit {n}", SIDES[n % 2], (n % columns + 1, n * 7 // 90 % rows + 1), 0.5) for n in range(2000)]
    png = draw(scene(grid, *tokens, size=(columns, rows)), "Battle", SIDES)
    assert max(Image.open(BytesIO(png)).size) <= 2400
    assert len(png) < 4_000_000


def test_a_large_map_is_cut_down_to_where_the_units_and_their_trails_are():
    board = Board.fitted(
        scene("hexes", WOLF._replace(spot=(60, 50), trail=((40, 50), (60, 50))), size=(100, 100)), 1500
    )
    assert {40, 60} < set(board.columns) < set(range(30, 70))
    assert 50 in board.rows
    assert len(board.rows) < 20


def test_a_long_name_is_shortened_and_keeps_its_ending():
    short = shortened("Third Expeditionary Squadron of the Reach 17", 13, 120)
    assert (short[:5], short[-2:]) == ("Third", "17")
    assert text_width(short, 13) <= 120


def test_accents_are_drawn():
    if not any(map(fonts._find, fonts.FONT_FILES)):
        pytest.skip("the system has none of the fonts")
    assert len({picture(title=title).tobytes() for title in ("Eclair", "Éclair", "Èclair", "?clair")}) == 4


def test_without_system_fonts_a_letter_loses_its_accent_rather_than_become_a_box(monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FILES", ())
    monkeypatch.setattr(fonts, "_letter", fonts._letter.__wrapped__)
    assert "".join(run for run, _ in fonts.runs("Nguyễn 大", 12)) == "Nguyen ?"
