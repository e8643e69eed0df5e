"""`convert`: between level text and Tiled, or to a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import Mistake, check_output, complain
from game.cli.windowed import PICTURE_SUFFIXES
from game.files import stages
from game.files.disk import write_atomically
from game.files.findings import printable
from game.files.level.draft import Draft
from game.files.level.writer import write_text
from game.files.levels import TILED_SUFFIXES, load_document
from game.files.tiled import writer as tiled

LARGEST_PICTURE = (4096, 4096)
_TEXT_SUFFIXES = ("", ".txt", ".lvl", ".level", ".map")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="IN", help="level text, .tmx or .tmj")
    parser.add_argument("target", type=Path, metavar="OUT", help=".txt, .tmx, .tmj or .png")
    parser.add_argument("--cells", action="store_true", help="make each Tiled tile half a tile")


def run(options: Namespace) -> int:
    target, suffix = options.target, options.target.suffix.lower()
    if suffix not in (*_TEXT_SUFFIXES, *TILED_SUFFIXES, *PICTURE_SUFFIXES):
        raise Mistake(f"{target}: cannot write {suffix}; end the name in .txt, .tmx, .tmj or .png")
    check_output(target)
    source = stages.find(options.source)
    if source.exists() and target.exists() and source.samefile(target):
        raise Mistake(f"{target}: this is the file being read; give the result another name")
    document = load_document(source)
    level, draft = document.level(), document.draft
    assert draft is not None
    for warning in document.warnings:
        complain(warning.describe(document.file))

    if suffix in PICTURE_SUFFIXES:
        from game.ui.render.pictures import save_picture
        from game.ui.render.terrain import even_tile, level_picture

        save_picture(level_picture(level, even_tile(level, LARGEST_PICTURE)), target)
    elif suffix in TILED_SUFFIXES:
        _write_tiled(draft, target, "cell" if options.cells else tiled.coarsest_unit(draft))
    else:
        write_atomically(target, write_text(draft).encode("utf-8", "replace"))
    print(printable(f"wrote {target}"))
    return 0


def _write_tiled(draft: Draft, target: Path, unit: str) -> None:
    picture = target.with_name(tiled.picture_name(unit))
    if not picture.exists():  # maps in one folder share it, and it may have been repainted
        from game.ui.render.glyphs import tileset_picture
        from game.ui.render.pictures import save_picture

        save_picture(tileset_picture(tiled.TILE_TYPES, tiled.PIXELS[unit], unit == "cell"), picture)
        print(printable(f"wrote {picture}"))
    write = tiled.write_tmx if target.suffix.lower() == ".tmx" else tiled.write_tmj
    write_atomically(target, write(draft, unit).encode("utf-8", "replace"))
