"""What lies under the tanks: the terrain, its markings, and the decals of the fight."""

from game.geometry.vectors import Point
from game.sim import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.kept import Kept
from game.ui.render.camera import Camera
from game.ui.render.decals import FADE_EVERY, Decals
from game.ui.render.sprites import stamp
from game.ui.render.terrain import Terrain


class Ground:
    def __init__(self, world: World) -> None:
        self.terrain = Terrain(world.space.cell_rows(), world.level.theme)
        self.decals = Decals()
        self._kept, self._kept_at = Kept(), 0  # a picture of it all, and that picture's tick

    def draw(self, canvas: Canvas, camera: Camera, world: World) -> None:
        view, ground = camera.view, camera.rect(world.space.bounds)
        for strip in (  # only the view beyond the map's edges, as the terrain goes over the middle
            (view.left, view.top, ground.left - view.left + 1, view.height),
            (ground.right - 1, view.top, view.right - ground.right + 1, view.height),
            (view.left, view.top, view.width, ground.top - view.top + 1),
            (view.left, ground.bottom - 1, view.width, view.bottom - ground.bottom + 1),
        ):
            if strip[2] > 0 < strip[3]:
                canvas.fill(theme.RAISED, strip)
        self.terrain.draw(canvas, camera)
        for spawn in world.level.spawns:
            stamp(canvas, "spawn_pad", camera.tile, camera.pixel(spawn))
        for goal in world.level.goals:
            stamp(canvas, "goal", camera.tile, camera.pixel(goal))
        self.decals.draw(canvas, camera, world.tick)

    def draw_still(self, canvas: Canvas, camera: Camera, world: World, shake: Point) -> None:
        """The same for a camera that stays put, at a fraction of the cost. `shake` is in tiles."""
        tick = world.tick
        if tick < self._kept_at:
            self._kept.forget()
        shows = camera.tile, self.terrain.changes, self.decals.rewrites, tick // FADE_EVERY
        if picture := self._kept.outdated(canvas, camera.view, shows):
            self.draw(picture, camera, world)
        else:
            self.decals.draw(self._kept.picture, camera, tick, since=self._kept_at)
        self._kept_at, pixels = tick, camera.tile * canvas.scale
        self._kept.put_back(canvas, (round(-shake[0] * pixels), round(-shake[1] * pixels)))
