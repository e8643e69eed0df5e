"""What a stage earned, line by line."""

from collections.abc import Callable

import pygame

from game.campaign.run import CampaignRun
from game.sim import World
from game.sim.command import TICK_RATE
from game.sim.kinds import ENEMY_KINDS
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import SETTLE_TICKS, Item, MenuScreen
from game.ui.kit.text import write
from game.ui.kit.widgets import card
from game.ui.render.sprites import stamp, tank_sprite

ROW_TICKS = 18  # between the lines


class TallyScreen(MenuScreen):
    settle_ticks = SETTLE_TICKS

    def __init__(
        self,
        app: App,
        run: CampaignRun,
        world: World,
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        def finish() -> None:
            leave()
            app.nav.open("ending", run, world.score)

        last = Item("Finish", finish) if len(run.campaign.stages) > 1 else Item("Play again", go_on)
        items = [
            last if run.on_last_stage else Item("Next stage", go_on),
            Item("Leave the game", leave),
        ]
        title = f"{world.level.name or 'Stage'} cleared"
        super().__init__(app, title, items, pygame.Rect(480, 578, 320, 88))
        self._world, self._ticks, self._leave = world, run.ended_at, leave
        self._before = [loadout.score for loadout in run.loadouts]

    def back(self) -> None:
        self._leave()

    def tick(self) -> None:
        super().tick()
        if self.age % ROW_TICKS == 0 and self.age <= ROW_TICKS * len(ENEMY_KINDS):
            self.app.sound.play("tally")
            self.dirty = True

    def draw_page(self, canvas: Canvas) -> None:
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
            stamp(canvas, tank_sprite(enemy.name), 48, (364, y))
            write(canvas, enemy.name, (406, y), 22, anchor="midleft")
            write(canvas, f"{enemy.score} each", (500, y), 18, theme.DIM, anchor="midleft")
        for row, words in enumerate(
            ("hits from behind", "points for pickups", "points this stage")
        ):
            write(canvas, words, (340, 384 + row * 34), 22, theme.DIM, anchor="midleft")
        write(canvas, "Score", (340, 498), 28, theme.AMBER, True, "midleft")
        minutes, seconds = divmod(self._ticks // TICK_RATE, 60)
        words = f"It took {minutes}:{seconds:02}, and the worst clip was {world.worst_clip:.4f}."
        write(canvas, words, (640, 544), 16, theme.DIM, anchor="center")


def open_screen(
    app: App, run: CampaignRun, world: World, go_on: Callable[[], None], leave: Callable[[], None]
) -> None:
    app.nav.push(TallyScreen(app, run, world, go_on, leave))
