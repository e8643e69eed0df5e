"""Rewrites everything in assets/."""

from pathlib import Path

from artwork.font import truetype
from artwork.sounds import wav
from artwork.sprites import sheet

ASSETS = Path(__file__).resolve().parent.parent / "assets"

if __name__ == "__main__":
    ASSETS.mkdir(exist_ok=True)
    truetype.write(ASSETS)
    sheet.write(ASSETS)
    wav.write(ASSETS / "sounds")
