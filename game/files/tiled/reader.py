"""A Tiled map to a Document: its properties are the headers, and its layers are flattened."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.collision import Box
from game.files.findings import Finding, Unreadable, short
from game.files.level import layout
from game.files.level.document import Document
from game.files.level.draft import Comment, Draft
from game.files.level.headers import HEADERS, STRICT_HEADERS, nearest_key, plain_key
from game.files.tiled.flatten import Flattened, bounds_of
from game.files.tiled.layers import Layers
from game.files.tiled.parsing import RESAVE, Node, flag, parse, properties, whole, words

COMMENTS = "comments"  # the property that carries a text level's comments through Tiled


def read_tiled(text: str, file: str) -> Document:
    """Raises Unreadable if there is no map to speak of."""
    root = parse(text)
    if words(root, "type") not in ("map", "") or "layers" not in root:
        raise Unreadable("this is not a Tiled map with layers", "name a .tmx or .tmj map")
    if (orientation := words(root, "orientation")) not in ("orthogonal", ""):
        raise Unreadable(f"the map is {short(orientation)}", "only orthogonal maps can be read")
    findings: list[Finding] = []
    fields = _read_properties(root, findings)
    fields.pop("legend", None)
    infinite = flag(root, "infinite", False)
    if not infinite:
        layout.check_map_size(whole(root, "width"), whole(root, "height"), per_glyph=1)
    layers = Layers(root, Path(file).parent)
    findings += layers.findings

    bounds = bounds_of(layers.contents) if infinite else _stated_bounds(root)
    if bounds is None:
        return Document(file, None, [*findings, Finding("the map is empty", "paint some tiles")])
    size = (round(bounds.xmax - bounds.xmin), round(bounds.ymax - bounds.ymin))
    unit = fields.pop("unit", "cell" if size == (layout.CLASSIC_CELLS,) * 2 else "tile")
    per_tile = 1 if unit == "cell" else 2
    layout.check_map_size(*size, per_tile)
    flat = Flattened(layers.contents, bounds, per_tile)
    rows, markers = flat.rows, flat.markers
    if flat.spilt:
        message = "some terrain lies beyond the map's edge, so it is left out"
        findings.append(Finding(message, "move it onto the map", warning=True))
    if not markers:
        markers, cleared = layout.give_classic_places(rows, [])
        findings += cleared

    def locate(finding: Finding) -> Finding:
        if finding.cell is None:
            return finding
        x, y = bounds.xmin + finding.cell[1] // per_tile, bounds.ymin + finding.cell[0] // per_tile
        return finding._replace(message=f"{finding.message}, at ({x:g}, {y:g})")

    return Document(file, Draft(tuple(rows), tuple(sorted(markers)), **fields), findings, locate)


def _read_properties(root: Node, findings: list[Finding]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in properties(root).items():
        key = plain_key(name)
        if key in HEADERS:
            field, read = HEADERS[key]
            try:
                fields[field] = read(value)
            except Unreadable as mistake:
                findings.append(mistake.finding._replace(warning=key not in STRICT_HEADERS))
        elif key == COMMENTS:
            fields["comments"] = _read_comments(value)
        else:
            header, is_slip = nearest_key(key)
            fix = f"did you mean '{header}'?" if is_slip else "it is left out"
            findings.append(Finding(f"unknown map property {short(name)}", fix, warning=True))
    return fields


def _read_comments(value: str) -> tuple[Comment, ...]:
    """As the writer left them; or if someone has typed here, a comment for each line."""
    with suppress(ValueError, TypeError, RecursionError):
        comments = tuple(Comment(*each) for each in json.loads(value))
        if all(comment.is_sound for comment in comments):
            return comments
    return tuple(Comment(f" {line}", "name") for line in value.splitlines())


def _stated_bounds(root: Node) -> Box:
    width, height = whole(root, "width"), whole(root, "height")
    if min(width, height) < 1:
        raise Unreadable("the map has no size", RESAVE)
    return Box(0, 0, width, height)
