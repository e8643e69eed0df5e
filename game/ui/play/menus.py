"""What interrupts or follows a stage: the pause menu, defeat, the tally and the ending."""

from collections.abc import Callable

import pygame

from game.sim import Direction, World
from game.sim.campaign import Campaign
from game.sim.kinds import ENEMY_KINDS
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.sprites import sprite, stamp, tank_sprite
from game.ui.draw.text import paragraph, write
from game.ui.draw.widgets import card
from game.ui.menus.help import HelpScreen
from game.ui.menus.menu import Dialog, Item, MenuScreen
from game.ui.menus.options import OptionsScreen
from game.ui.play.outing import Outing
from game.ui.scene import Scene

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

    def poll(self) -> None:
        self.under.poll()
        self.dirty |= self.under.dirty


class DefeatMenu(Dialog):
    settle_ticks = 20

    def __init__(self, app: App, under: Scene, world: World, restart: Callable[[], None]) -> None:
        why = "Your last tank is gone." if world.base_standing else "The base has fallen."
        super().__init__(app, under, "Game over", f"{why} You scored {world.score:,}.", [
            Item("Try this stage again", _closing(app, restart), key=pygame.K_r),
            Item("Leave the game", self.back),
        ])  # fmt: skip

    def back(self) -> None:
        self.app.pop(2)


class TallyScreen(MenuScreen):
    settle_ticks = 20

    def __init__(
        self, app: App, world: World, before: int, outing: Outing, go_on: Callable[[], None]
    ) -> None:
        campaign = outing.campaign
        label = (
            "Next stage"
            if not campaign.finished
            else "Finish"
            if campaign.length > 1
            else "Play again"
        )
        items = [Item(label, go_on), Item("Leave the game", self.back)]
        title = f"{world.level.name or 'Stage'} cleared"
        super().__init__(app, title, items, pygame.Rect(480, 578, 320, 88))
        self._world, self._gained = world, world.score - before

    def back(self) -> None:
        self.app.pop(2)

    def tick(self) -> None:
        super().tick()
        if self.age % ROW_TICKS == 0 and self.age <= ROW_TICKS * len(ENEMY_KINDS):
            self.app.sound.play("tally")
            self.dirty = True

    def draw_page(self, canvas: pygame.Surface) -> None:
        world, players = self._world, self._world.players
        card(canvas, pygame.Rect(300, 110, 680, 450))
        columns = [800] if len(players) == 1 else [660, 800]
        for player, x in zip(players, columns, strict=True):
            colour = theme.PLAYER_COLOURS[player.index]
            write(canvas, f"PLAYER {player.index + 1}", (x, 136), 16, colour, True, "midright")
            write(canvas, str(player.back_hits), (x, 426), 22, anchor="midright")
        write(canvas, "POINTS", (940, 136), 16, theme.DIM, True, "midright")
        for row, kind in enumerate(ENEMY_KINDS.values()):
            y, kills = 186 + row * 58, [player.kills[kind.name] for player in players]
            stamp(canvas, tank_sprite(kind.name, theme.TILE, Direction.UP), (364, y))
            write(canvas, kind.name, (406, y), 22, anchor="midleft")
            if self.age >= ROW_TICKS * (row + 1):
                for count, x in zip(kills, columns, strict=True):
                    write(canvas, f"× {count}", (x, y), 22, anchor="midright")
                write(canvas, f"{sum(kills) * kind.score:,}", (940, y), 22, anchor="midright")
        write(canvas, "hits from behind", (340, 426), 22, theme.DIM, anchor="midleft")
        minutes, seconds = divmod(world.tick // 60, 60)
        summary = f"with pickups, in {minutes}:{seconds:02}, worst clip {world.worst_clip:.4f}"
        write(canvas, summary, (340, 470), 18, theme.DIM, anchor="midleft")
        write(canvas, f"+{self._gained:,}", (940, 470), 22, anchor="midright")
        write(canvas, "Score", (340, 522), 28, theme.AMBER, True, "midleft")
        write(canvas, f"{world.score:,}", (940, 522), 28, theme.AMBER, True, "midright")


class EndingScreen(MenuScreen):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(
            app, "The line held", [Item("Done", app.pop)], pygame.Rect(480, 600, 320, 44)
        )
        self._campaign = campaign
        app.sound.play("ending")

    def draw_page(self, canvas: pygame.Surface) -> None:
        campaign = self._campaign
        stamp(canvas, sprite("base", 144), (640, 230))
        for index in range(campaign.players):
            tank = tank_sprite(f"player{index + 1}", 96, Direction.UP)
            stamp(canvas, tank, (490 + 300 * index, 254))
        score = sum(kit.score for kit in campaign.kits)
        write(canvas, f"{score:,} points", (640, 360), 40, theme.AMBER, True, "center")
        words = (
            f"All {campaign.length} stages are cleared, on {campaign.difficulty}, and every step of"
            " the way was three short lines asking for room.\n\n"
            "Now try it with one ray, or draw a stage of your own in the editor."
        )
        paragraph(canvas, words, (640, 420), 640, 22, anchor="midtop")
