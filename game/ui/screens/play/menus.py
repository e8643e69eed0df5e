"""What interrupts or follows a stage: the pause menu, defeat, the tally and the ending."""

from collections.abc import Callable

import pygame

from game.campaign.run import CampaignRun
from game.sim import Direction, World
from game.sim.command import TICK_RATE
from game.sim.kinds import ENEMY_KINDS
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.scene import Scene
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import card
from game.ui.platform.keys import action_of
from game.ui.render.sprites import sprite, stamp, tank_sprite
from game.ui.screens.play import study_keys
from game.ui.screens.title.help import HelpScreen
from game.ui.screens.title.options import OptionsScreen

SETTLE_TICKS, PARADE_TICKS = 24, 150
ROW_TICKS = 18  # between the lines of the tally


def _closing(app: App, then: Callable[[], None]) -> Callable[[], None]:
    def act() -> None:
        then()
        app.pop()

    return act


class PauseMenu(Dialog):
    def __init__(self, app: App, under: Scene, restart: Callable[[], None]) -> None:
        super().__init__(app, under, "Paused", "", [
            Item("Resume", app.pop),
            Item("Restart the stage", _closing(app, restart), key=pygame.K_r),
            Item("Options", lambda: app.push(OptionsScreen(app))),
            Item("Help", lambda: app.push(HelpScreen(app))),
            Item("Leave the game", lambda: app.pop(2)),
        ])  # fmt: skip

    def handle(self, event: pygame.event.Event) -> None:
        super().handle(event)
        if event.type == pygame.KEYDOWN and self.app.stack and self.app.scene is self:
            study_keys.press(self.app, action_of(self.app.settings, event.scancode), event.repeat)

    def poll(self) -> None:
        self.under.poll()
        self.dirty |= self.under.dirty


class DefeatMenu(Dialog):
    settle_ticks = SETTLE_TICKS

    def __init__(
        self, app: App, under: Scene, world: World, record: str, restart: Callable[[], None]
    ) -> None:
        why = "Your last tank is gone." if world.base_standing else "The base has fallen."
        super().__init__(app, under, "Game over", f"{why} You scored {world.score:,}. {record}", [
            Item("Try this stage again", _closing(app, restart), key=pygame.K_r),
            Item("Leave the game", self.back),
        ])  # fmt: skip

    def back(self) -> None:
        self.app.pop(2)


class TallyScreen(MenuScreen):
    settle_ticks = SETTLE_TICKS

    def __init__(
        self, app: App, world: World, before: list[int], run: CampaignRun, go_on: Callable[[], None]
    ) -> None:
        campaign = run.campaign
        label = "Finish" if campaign.length > 1 else "Play again"
        label = label if campaign.finished else "Next stage"
        items = [Item(label, go_on), Item("Leave the game", self.back)]
        title = f"{world.level.name or 'Stage'} cleared"
        super().__init__(app, title, items, pygame.Rect(480, 578, 320, 88))
        self._world, self._before = world, before

    def back(self) -> None:
        self.app.pop(2)

    def tick(self) -> None:
        super().tick()
        if self.age % ROW_TICKS == 0 and self.age <= ROW_TICKS * len(ENEMY_KINDS):
            self.app.sound.play("tally")
            self.dirty = True

    def draw_page(self, canvas: pygame.Surface) -> None:
        world, players = self._world, self._world.players
        card(canvas, pygame.Rect(300, 100, 680, 466))
        columns = [940] if len(players) == 1 else [800, 940]
        for player, before, x in zip(players, self._before, columns, strict=True):
            colour = theme.PLAYER_COLOURS[player.index]
            write(canvas, f"PLAYER {player.index + 1}", (x, 124), 16, colour, True, "midright")
            for row, kind in enumerate(ENEMY_KINDS):
                if self.age >= ROW_TICKS * (row + 1):
                    write(
                        canvas,
                        f"× {player.kills[kind]}",
                        (x, 166 + row * 54),
                        22,
                        anchor="midright",
                    )
            gained = player.loadout.score - before
            fought = sum(ENEMY_KINDS[kind].score * count for kind, count in player.kills.items())
            for row, value in enumerate((player.back_hits, gained - fought, gained)):
                write(canvas, f"{value:,}", (x, 384 + row * 34), 22, anchor="midright")
            write(canvas, f"{player.loadout.score:,}", (x, 498), 28, colour, True, "midright")

        for row, enemy in enumerate(ENEMY_KINDS.values()):
            y = 166 + row * 54
            stamp(canvas, tank_sprite(enemy.name, theme.TILE, Direction.UP), (364, y))
            write(canvas, enemy.name, (406, y), 22, anchor="midleft")
            write(canvas, f"{enemy.score} each", (500, y), 18, theme.DIM, anchor="midleft")
        for row, words in enumerate(
            ("hits from behind", "points for pickups", "points this stage")
        ):
            write(canvas, words, (340, 384 + row * 34), 22, theme.DIM, anchor="midleft")
        write(canvas, "Score", (340, 498), 28, theme.AMBER, True, "midleft")
        minutes, seconds = divmod(world.tick // TICK_RATE, 60)
        words = f"It took {minutes}:{seconds:02}, and the worst clip was {world.worst_clip:.4f}."
        write(canvas, words, (640, 544), 16, theme.DIM, anchor="center")


class EndingScreen(MenuScreen):
    settle_ticks = SETTLE_TICKS

    def __init__(self, app: App, run: CampaignRun) -> None:
        super().__init__(
            app, "The line held", [Item("Done", app.pop)], pygame.Rect(480, 600, 320, 44)
        )
        self._campaign, self._record = run.campaign, run.record
        app.sound.play("ending")

    def tick(self) -> None:
        super().tick()
        self.dirty |= self.age <= PARADE_TICKS

    def draw_page(self, canvas: pygame.Surface) -> None:
        campaign, rolled = self._campaign, min(self.age / PARADE_TICKS, 1)
        stamp(canvas, sprite("base", 144), (640, 230))
        for side, way in ((-1, Direction.RIGHT), (1, Direction.LEFT)):
            kind = f"player{campaign.players if side > 0 else 1}"
            stamp(
                canvas,
                tank_sprite(kind, 96, way, rolled * 6),
                (640 + side * (700 - 550 * rolled), 254),
            )
        score = sum(kit.score for kit in campaign.kits)
        write(canvas, f"{score:,} points", (640, 360), 40, theme.AMBER, True, "center")
        words = (
            f"The last of {campaign.length} stages is won, on {campaign.difficulty}, and the base"
            f" stands. {self._record}\n\nNow try it with one ray, or draw a stage of your own."
        )
        paragraph(canvas, words, (640, 420), 700, 22, anchor="midtop")
