"""A picture, to a file."""

from io import BytesIO
from pathlib import Path

import pygame

from game.files.disk import write_atomically


def save_picture(picture: pygame.Surface, path: Path) -> None:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, path.name)
    write_atomically(path, encoded.getvalue())
