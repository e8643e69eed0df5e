"""Tiled's shapes, properties and terrain sets, as its reference describes them."""

import json

import pytest

from game.files import load_level, parse_level
from game.files.level.headers import read_legend
from game.files.levels import parse_document
from tests.files.test_tiled import PLAYER, TILESET, layer, objects, run_tiled, tmx

ENEMY = objects('<object name="enemy" x="32" y="0"/>')


def properties(*inner, **values):
    plain = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join([*inner, *plain])}</properties>"


def one_tile(inside, tile="", body=PLAYER, **options):
    tileset = f'<tileset firstgid="1" tilewidth="16" tileheight="16">{tile}{inside}</tileset>'
    return tmx(layer([0, 1, 0, 0, 0, 0], **options) + body, tileset)


SHAPES = {  # each is drawn on the tile at (1, 2)
    "tall tile": '<object gid="4" x="16" y="48" width="16" height="32"/>',
    "large tile": '<object gid="4" x="16" y="48" width="32" height="40"/>',
    "small tile": '<object gid="4" x="24" y="40" width="8" height="8"/>',
    "tall tile on its side": '<object gid="4" x="16" y="32" width="16" height="32" rotation="90"/>',
    "small rectangle": '<object name="player" x="25" y="41" width="6" height="6"/>',
    "small circle": '<object name="player" x="22" y="38" width="9" height="9"><ellipse/></object>',
    "large circle": '<object name="player" x="4" y="20" width="40" height="40"><ellipse/></object>',
    "polygon": '<object name="player" x="32" y="48"><polygon points="0,0 -16,0 -8,-16"/></object>',
    "polyline": '<object name="player" x="0" y="0"><polyline points="18,40 30,44"/></object>',
    "diamond": '<object name="player" x="24" y="29" width="16" height="16" rotation="45"/>',
    "class over Spawn": '<object name="Spawn" type="Player" x="20" y="40"/>',
    "tile over Spawn": '<object name="spawn point" gid="4" x="16" y="48"/>',
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_marker_lands_in_the_tile_where_it_is_seen(shape):
    document = parse_document(tmx(objects(SHAPES[shape]), size=(4, 4)))
    assert (document.level().players, document.warnings) == (((1.5, 2.5),), [])


def test_a_tall_marker_painted_on_a_layer_is_one_marker():
    tall = TILESET.replace('tileheight="16"', 'tileheight="32"')
    assert parse_level(tmx(layer([0, 0, 0, 0, 4, 0]), tall)) == parse_level("...\n.1.")


WANG = """<wangsets><wangset name="w" type="corner"><wangcolor name="Sand" color="#ffff00"/>
    <wangcolor name="Water" color="#0000ff"/>
    <wangtile tileid="0" wangid="{}"/></wangset></wangsets>"""
NESTED = f'<property name="surface" type="class">{properties(material="steel")}</property>'
LISTED = '<property name="tags" type="list"><item value="cold"/><item value="ice"/></property>'
OLD = '<terraintypes><terrain name="x"/><terrain name="forest"/></terraintypes>'
TILES = {
    "terrain set": (one_tile(WANG.format("0,2,0,2,0,2,0,2")), "~"),
    "mostly sand": (one_tile(WANG.format("0,1,0,1,0,1,0,2")), "."),
    "class over terrain set": (one_tile(WANG.format("2,2"), '<tile id="0" type="ice"/>'), "-"),
    "terrain before Tiled 1.5": (one_tile(OLD, '<tile id="0" terrain="1,1,,1"/>'), "%"),
    "class property": (one_tile(f'<tile id="0" type="wall">{properties(NESTED)}</tile>'), "@"),
    "list property": (one_tile(f'<tile id="0">{properties(LISTED)}</tile>'), "-"),
    "layer's name": (one_tile("", name="Water Layer"), "~"),
    "class over layer's name": (one_tile('<tile id="0" type="ice"/>', name="Water"), "-"),
}


@pytest.mark.parametrize("how", TILES)
def test_what_gives_a_tile_its_meaning(how):
    text, glyph = TILES[how]
    assert parse_level(text) == parse_level(f"1{glyph}.\n...")


def test_a_legend_names_tiles_by_their_ids():
    document = parse_document(one_tile(""), legend=read_legend("0 steel"))
    assert document.level() == parse_level("1@.\n...")


def test_shapes_and_terrain_sets_mean_the_same_once_tiled_has_saved_them_as_json(tmp_path):
    sheet = '<image source="none.png" width="16" height="16"/>' + WANG.format("0,2,0,2,0,2,0,2")
    triangle = '<object id="1" name="player" x="16" y="32"><polygon points="0,0 -16,0 -8,-16"/>'
    (tmp_path / "a.tmx").write_text(one_tile(sheet, body=objects(triangle + "</object>")))
    run_tiled("tiled", "--export-map", "json", tmp_path / "a.tmx", tmp_path / "a.json")
    assert load_level(tmp_path / "a.json") == parse_level(".~.\n1..")


def test_objects_with_no_meaning_of_their_own_take_their_layers():
    spawns = objects('<object x="32" y="0"/><object name="orc" x="32" y="16"/>', name="Enemies")
    walls = '<object x="16" width="16" height="16"/><object name="chest" width="9" height="9"/>'
    assert parse_level(tmx(PLAYER + spawns + objects(walls, name="Walls"))) == parse_level(
        "1#E\n..E"
    )


def test_a_meaning_from_a_stray_property_is_told():
    sign = f'<object name="sign" x="32" y="0">{properties(leads_to="castle")}</object>'
    (warning,) = parse_document(tmx(PLAYER + objects(sign))).warnings
    assert "'sign'" in warning.message and "'leads_to'" in warning.message


def test_other_tools_properties_are_no_mistake_and_counts_make_the_wave():
    stated = properties(game="Tanks", power=3, enemy_armor=1, enemy_basic=12, fastTanks=0)
    document = parse_document(tmx(stated + PLAYER + ENEMY))
    assert (document.level().wave, document.warnings) == ((("basic", 12), ("armor", 1)), [])
    document = parse_document(tmx(properties(unit="px", enemis="3 fast", enemy_orc=2) + PLAYER))
    assert (len(document.warnings), document.errors) == (3, [])


def test_headers_may_be_lists_and_classes_in_xml_and_json():
    listed = (
        '<property name="pickups" type="list"><item value="shield"/><item value="bomb"/></property>'
    )
    tuning = f'<property name="tuning" type="class">{properties(rays=1)}</property>'
    from_xml = parse_level(tmx(properties(listed, tuning) + PLAYER))
    items = [{"type": "string", "value": "shield"}, {"type": "string", "value": "bomb"}]
    stated = [{"name": "pickups", "value": items}, {"name": "tuning", "value": {"rays": 1}}]
    things = {"type": "objectgroup", "objects": [{"name": "player"}]}
    sizes = {"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16}
    from_json = parse_level(json.dumps({**sizes, "properties": stated, "layers": [things]}))
    assert from_xml == from_json == parse_level("pickups: shield, bomb\ntuning: rays 1\n1..\n...")


def test_brick_under_a_spawn_is_cleared_and_steel_is_told_in_tileds_terms():
    document = parse_document(tmx(layer([0, 0, 1, 0, 0, 0]) + PLAYER + ENEMY))
    assert document.level() == parse_level("1.E\n...") and "cleared" in document.warnings[0].message
    (error,) = parse_document(tmx(layer([0, 0, 2, 0, 0, 0]) + PLAYER + ENEMY)).errors
    told = error.describe("a.tmx")
    assert told.startswith("a.tmx: the") and "glyph" not in told
    assert "at (2, 0): object 'enemy' in layer 'things'" in told
