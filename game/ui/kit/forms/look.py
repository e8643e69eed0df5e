"""The game's colours and font, as a pygame_gui theme."""

from typing import Any

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import FONT

KNOB_WIDTH = 14


def _colours(**named: theme.Colour) -> dict[str, str]:
    return {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in named.items()}


def _font(size: int) -> dict[str, str]:
    return {"name": "linecast", "size": str(size), "regular_path": str(FONT)}


def _shape(radius: int, border: int = 0, **more: str) -> dict[str, str]:
    return {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(radius),
        "border_width": str(border),
        "shadow_width": "0",
        **more,
    }


def gui_theme(text_size: int, canvas: Canvas) -> dict[str, Any]:
    pixels = canvas.length
    states = ("normal", "hovered", "active")
    return {
        "defaults": {
            "colours": _colours(
                normal_bg=theme.RAISED,
                hovered_bg=theme.EDGE,
                active_bg=theme.EDGE,
                selected_bg=theme.AMBER,
                disabled_bg=theme.PANEL,
                dark_bg=theme.INK,
                **{f"{state}_text": theme.TEXT for state in states},
                selected_text=theme.INK,
                disabled_text=theme.EDGE,
                normal_border=theme.EDGE,
            )
        },
        "button": {
            "font": _font(pixels(text_size)),
            "misc": _shape(pixels(5), text_horiz_alignment_padding="0", text_shadow_size="0"),
        },
        "text_entry_line": {
            "font": _font(pixels(text_size + 1)),
            "misc": _shape(pixels(4), 1, padding=f"{pixels(6)},{pixels(2)}"),
        },
        "horizontal_slider": {
            "misc": _shape(
                pixels(5), enable_arrow_buttons="0", sliding_button_width=str(pixels(KNOB_WIDTH))
            )
        },
        "horizontal_slider.#sliding_button": {
            "colours": _colours(normal_bg=theme.AMBER, hovered_bg=theme.TEXT, active_bg=theme.TEXT),
            "misc": _shape(pixels(5)),
        },
    }
