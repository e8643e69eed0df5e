"""Everything with a window or a picture. Nothing outside this package imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "linecast-tanks")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # real pixels, not a blur
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
