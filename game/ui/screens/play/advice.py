"""What the line under the field has to say: why the tank clipped, and two hints for a newcomer."""

from game.collision.causes import Cause
from game.sim import World
from game.sim.clip import Clip
from game.sim.command import TICK_RATE
from game.sim.tank import ClipMark, Tank
from game.ui.kit.app import App
from game.ui.screens.play.hud.bottom_bar import KeyHints, Line

# Every bump into a wall sinks in a little, so in play only a clip beyond this is worth a word,
# and after that only one that is this much deeper again.
WORTH_TELLING = 0.05
CLIP_TICKS, HINT_TICKS = 4 * TICK_RATE, 8 * TICK_RATE
READ_THE_KEYS_TICKS = 4 * TICK_RATE  # before a hint may take their place
# By the name of the lesson that each leads to.
HINTS = {
    "one-ray": "A ray from your tank hit the wall, so that step was refused.",
    "bearings": "That label is where the enemy is, seen from the way you face.",
}


def cause_and_cure(clip: Clip | ClipMark, world: World, keys: KeyHints) -> str:
    """Such as "corner 0.099: raise offset (=)"."""
    if world.rule is not None:
        cure = f"try other rules in the lab ({keys.name('lab')})"
    elif clip.cause is Cause.EMBED:
        cure = f"lower margin ({keys.name('less margin')})"
    elif clip.cause is Cause.CORNER and world.tuning.rays > 1:
        cure = f"raise offset ({keys.name('more offset')})"
    else:
        cure = f"cast more rays ({keys.name('more rays')})"
    return f"{clip.cause} {clip.depth:.3f}: {cure}"


class Adviser:
    def __init__(self, app: App) -> None:
        self._app = app
        self.line: Line | None = None
        self.lesson = ""  # that the latest hint leads to
        self._ticks_left = 0
        self._told: dict[Cause | None, float] = {}  # the deepest clip of each cause so far

    def follow(
        self, world: World, clip: ClipMark | None, labelled: list[Tank], keys: KeyHints
    ) -> None:
        """Call after each tick of play, with any clip that got deeper in it."""
        settings, self._ticks_left = self._app.settings, self._ticks_left - 1
        if self._ticks_left <= 0:
            self.line = None
        if self.line and self.line.words in HINTS.values():
            return
        settled = world.tick > READ_THE_KEYS_TICKS and not self.line
        bumped = any(player.tank and player.tank.blocked for player in world.players)
        if (
            bumped
            and settled
            and settings.rays
            and world.rule is None
            and self._hint("one-ray", keys)
        ):
            return
        if labelled and settled and settings.bearings and self._hint("bearings", keys):
            return
        if clip is None or clip.player is None or not settings.rays:
            return
        told = self._told.get(clip.cause, 0)
        if clip.depth > told + WORTH_TELLING or (
            self.line and clip.depth > max(told, WORTH_TELLING)
        ):
            self._told[clip.cause], self._ticks_left = clip.depth, CLIP_TICKS
            self.line = Line(keys.of(lab="open it in the lab"), cause_and_cure(clip, world, keys))

    def forget(self) -> None:
        self.line = None

    def _hint(self, lesson: str, keys: KeyHints) -> bool:
        seen = self._app.settings.hints_seen
        if lesson in seen or self._app.unattended:
            return False
        seen.append(lesson)
        self._app.saves.settings.save()
        self.line, self.lesson = Line(keys.of(hint="learn how"), HINTS[lesson]), lesson
        self._ticks_left = HINT_TICKS
        return True
