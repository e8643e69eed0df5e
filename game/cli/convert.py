"""`convert`: between level text and Tiled, to a picture, or a folder to a zip."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import Mistake, add_legend_flag, check_output, complain, legend_of
from game.cli.windowed import PICTURE_SUFFIXES
from game.files import packs, stages
from game.files.disk import write_atomically
from game.files.findings import printable
from game.files.level.document import Document
from game.files.level.draft import Draft
from game.files.level.writer import write_text
from game.files.levels import TILED_SUFFIXES, load_document
from game.files.tiled import writer as tiled
from game.files.zip_writer import zipped

LARGEST_PICTURE = (4096, 4096)
_TEXT_SUFFIXES = ("", ".txt", ".lvl", ".level", ".map")
_ENDINGS = ".txt, .tmx, .tmj, .png or .zip"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="IN", help="level text, .tmx, .tmj or a folder"
    )
    parser.add_argument("target", type=Path, metavar="OUT", help=_ENDINGS)
    parser.add_argument("--cells", action="store_true", help="make each Tiled tile half a tile")
    add_legend_flag(parser)


def run(options: Namespace) -> int:
    target, suffix = options.target, options.target.suffix.lower()
    if suffix not in (*_TEXT_SUFFIXES, *TILED_SUFFIXES, *PICTURE_SUFFIXES, ".zip"):
        raise Mistake(f"{target}: cannot write {suffix}; end the name in {_ENDINGS}")
    check_output(target)
    source = stages.find(options.source)
    if source.exists() and target.exists() and source.samefile(target):
        raise Mistake(f"{target}: this is the file being read; give the result another name")
    if suffix == ".zip":
        _write_zip(source, target, options)
    elif packs.is_pack(source):
        raise Mistake(
            f"{source}: this is a pack; name a level in it, or a .zip to make of a folder"
        )
    else:
        _write_level(load_document(source, legend_of(options)), target, options.cells)
    print(printable(f"wrote {target}"))
    return 0


def _write_zip(source: Path, target: Path, options: Namespace) -> None:
    """Only a pack that plays, since it is made to be given away."""
    if not source.is_dir():
        raise Mistake(f"{source}: this is not a folder; a .zip is made of a folder of levels")
    pack = packs.Pack.open(source, legend_of(options)).check()
    for warning in pack.warnings:
        complain(warning.describe(str(source)))
    for stage in pack.stages:
        _checked(stage.load())
    write_atomically(target, zipped(pack))


def _checked(document: Document) -> Draft:
    """Raises LevelError."""
    document.level()
    for warning in document.warnings:
        complain(warning.describe(document.file))
    assert document.draft is not None
    return document.draft


def _write_level(document: Document, target: Path, in_cells: bool) -> None:
    draft, suffix = _checked(document), target.suffix.lower()
    level = draft.level()
    if suffix in PICTURE_SUFFIXES:
        from game.ui.render.pictures import save_picture
        from game.ui.render.terrain import even_tile, level_picture

        save_picture(level_picture(level, even_tile(level, LARGEST_PICTURE)), target)
    elif suffix in TILED_SUFFIXES:
        _write_tiled(draft, target, "cell" if in_cells else tiled.coarsest_unit(draft))
    else:
        write_atomically(target, write_text(draft).encode("utf-8", "replace"))


def _write_tiled(draft: Draft, target: Path, unit: str) -> None:
    picture = target.with_name(tiled.picture_name(unit))
    if not picture.exists():  # maps in one folder share it, and it may have been repainted
        from game.ui.render.glyphs import tileset_picture
        from game.ui.render.pictures import save_picture

        save_picture(tileset_picture(tiled.TILE_TYPES, tiled.PIXELS[unit], unit == "cell"), picture)
        print(printable(f"wrote {picture}"))
    write = tiled.write_tmx if target.suffix.lower() == ".tmx" else tiled.write_tmj
    write_atomically(target, write(draft, unit).encode("utf-8", "replace"))
