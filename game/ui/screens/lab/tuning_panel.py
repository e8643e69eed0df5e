"""The lab's left column: a control for each constant, Save, and the warnings."""

from functools import partial

import pygame

from game.collision import Tuning
from game.collision.constants import PRESETS, changed, preset
from game.collision.tuning import HALF, RAY_COUNTS
from game.files.disk import reason
from game.files.findings import FileProblem
from game.files.tuning_file import read_value
from game.study.bench import Bench
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.forms.form import Form, slider_value
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import card, heading

PANEL = pygame.Rect(8, 46, 296, 644)
LEFT, WIDTH = PANEL.x + 10, PANEL.width - 20
SLIDERS_TOP, SLIDER_HEIGHT = 128, 56
RAYS_TOP, SAVE_TOP, WARNINGS_TOP = 356, 394, 434
MEANINGS = {
    "step": "one move",
    "multiplier": "ray ÷ step",
    "margin": "nose uncovered",
    "offset": "outer rays",
}
LEAST_MARGIN = -0.1


class TuningPanel:
    """The lab's tunings are its own. The game's changes only when one is saved."""

    def __init__(self, app: App, form: Form, bench: Bench) -> None:
        self._app, self._bench = app, bench
        self._add_lanes(form)
        for index, name in enumerate(PRESETS):
            x, width = ((0, 54), (57, 46), (106, 50), (159, 66), (228, 48))[index]
            act, lit = partial(bench.retune, preset(name)), partial(self._is, preset(name))
            form.button((LEFT + x, 90, width, 28), name, act, lit)
        for index, name in enumerate(MEANINGS):
            y = SLIDERS_TOP + index * SLIDER_HEIGHT
            field, slider = (LEFT + WIDTH - 80, y, 80, 28), (LEFT, y + 33, WIDTH, 14)
            form.field(field, partial(self._text, name), partial(self._type, name))
            form.slider(slider, partial(self._share, name), partial(self._slide, name))
        for index, count in enumerate(RAY_COUNTS):
            place, act = (
                (LEFT + 74 + index * 41, RAYS_TOP, 38, 28),
                partial(self._set, "rays", count),
            )
            form.button(place, str(count), act, partial(self._has_rays, count))
        form.button(
            (LEFT, SAVE_TOP, 104, 30),
            lambda: f"assist {'on' if self.tuning.assist else 'off'}",
            lambda: self._set("assist", not self.tuning.assist),
            lit=lambda: self.tuning.assist,
        )
        form.button((LEFT + 110, SAVE_TOP, WIDTH - 110, 30), "Save to tuning.toml", self.save)

    @property
    def tuning(self) -> Tuning:
        return self._bench.run.tuning

    def save(self) -> None:
        live = self._app.tuning
        try:
            live.save(self.tuning)
        except FileProblem as problem:
            self._app.toasts.say(f"Not saved, since the file has a mistake: {problem}", bad=True)
        except OSError as error:
            self._app.toasts.say(f"Could not save {live.file}: {reason(error)}.", bad=True)
        else:
            self._app.toasts.say(f"Saved to {live.file}. The game uses it from now on.")

    def draw(self, canvas: Canvas) -> None:
        card(canvas, PANEL)
        heading(canvas, "Tuning", (LEFT + 2, 61))
        for index, (name, meaning) in enumerate(MEANINGS.items()):
            y = SLIDERS_TOP + index * SLIDER_HEIGHT + 14.0
            x = write(canvas, name, (LEFT + 2, y), 17, bold=True, anchor="midleft").right
            write(canvas, meaning, (x + 8, y + 1), 14, theme.DIM, anchor="midleft")
        write(canvas, "rays", (LEFT + 2, RAYS_TOP + 14), 17, bold=True, anchor="midleft")
        y = WARNINGS_TOP
        for warning in self.tuning.warnings:
            y = paragraph(canvas, warning, (LEFT + 2, y), WIDTH, 15, theme.RED) + 8
        if not self.tuning.warnings:
            y = write(canvas, "No warnings.", (LEFT + 2, y), 15, theme.GREEN).bottom + 10
            words = (
                "Margin and multiplier move together:\n"
                "margin = 0.5 − (multiplier − 1) × step\n\n"
                "Lengths are in tiles. A tank is 1 wide."
            )
            paragraph(canvas, words, (LEFT + 2, y), WIDTH, 14, theme.DIM)

    def _add_lanes(self, form: Form) -> None:
        bench = self._bench

        def comparing() -> bool:
            return len(bench.runs) > 1

        form.button((LEFT + WIDTH - 112, 54, 112, 28), "Compare two", self._compare, comparing)
        for index, name in enumerate("AB"):
            choose, lit = partial(setattr, bench, "chosen", index), partial(self._is_chosen, index)
            form.button((LEFT + 78 + index * 41, 54, 38, 28), name, choose, lit, shown=comparing)

    def _compare(self) -> None:
        bench, fault = self._bench, self._bench.course.fault
        others = [fault.cure, fault.cause] if fault else [preset("tight"), Tuning()]
        other = next(tuning for tuning in others if tuning != self.tuning)
        bench.compare(other if len(bench.runs) == 1 else None)

    def _is(self, tuning: Tuning) -> bool:
        return tuning == self.tuning

    def _is_chosen(self, index: int) -> bool:
        return index == self._bench.chosen

    def _has_rays(self, count: int) -> bool:
        return count == self.tuning.rays

    def _text(self, name: str) -> str:
        return f"{getattr(self.tuning, name):.5g}"

    def _type(self, name: str, text: str) -> None:
        self._bench.retune(changed(self.tuning, **{name: read_value(name, text)}))

    def _set(self, name: str, value: float) -> None:
        try:
            self._bench.retune(changed(self.tuning, **{name: value}))
        except ValueError as error:
            self._app.toasts.say(str(error), bad=True)

    def _range(self, name: str) -> tuple[float, float]:
        """A typed value may lie beyond. Margin and multiplier span the same tunings."""
        return {
            "step": (0.02, 0.5),
            "multiplier": (1.0, 1 + (HALF - LEAST_MARGIN) / self.tuning.step),
            "margin": (LEAST_MARGIN, HALF),
            "offset": (0.0, 0.6),
        }[name]

    def _share(self, name: str) -> float:
        low, high = self._range(name)
        return float((getattr(self.tuning, name) - low) / (high - low))

    def _slide(self, name: str, share: float) -> None:
        grain = 0.01 if name == "multiplier" else 0.002
        self._set(name, slider_value(share, *self._range(name), grain))
