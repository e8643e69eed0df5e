"""Everything that is seen and heard of one World."""

from game.files.saves import Settings
from game.geometry import distance
from game.sim import World
from game.sim.events import Event, EventKind
from game.sim.systems.senses import visible_enemies
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.platform.sound import Sound
from game.ui.render import labels, overlays
from game.ui.render.camera import Camera
from game.ui.render.effects import Effects
from game.ui.render.field import cameras, draw_field, in_view
from game.ui.render.terrain import Terrain
from game.ui.screens.play.hud.layout import Hud

EARSHOT = 14.0  # tiles
# An event has the sound of its own name, unless it is here.
_SOUNDS: dict[EventKind, str | None] = {
    EventKind.CANCEL: "steel",
    EventKind.DEFLECT: "steel",
    EventKind.PHASE: "steel",
    EventKind.BASE_ATTACK: "steel",
    EventKind.BLAST: "big_explosion",
    EventKind.ASSIST: None,
    EventKind.TERRAIN: None,
}


class WorldView:
    def __init__(self, world: World, title: str, settings: Settings) -> None:
        self.world, self._settings = world, settings
        self.hud = Hud(world, title, settings)
        self._terrain = Terrain(world.space.cells)
        self._effects = Effects(world.space)

    def follow(self, events: list[Event], sound: Sound) -> None:
        """Take in one tick's events."""
        world, names = self.world, set[str | None]()
        self._effects.tick(events)
        ears = [player.tank.position if player.tank else player.start for player in world.players]
        self._terrain.follow(world.space.cells)
        if self.hud.minimap:
            self.hud.minimap.terrain.follow(world.space.cells)
        for event in events:
            if min(distance(ear, event.position) for ear in ears) < EARSHOT:
                names.add("life" if event.label == "life" else _SOUNDS.get(event.kind, event.kind))
        for name in filter(None, names):
            sound.play(name)
        tanks = [player.tank for player in world.players if player.tank and not world.outcome]
        driving = any(tank.odometer and world.tick - tank.moved_at < 8 for tank in tanks)
        sound.engine("engine_drive" if driving else "engine_idle" if tanks else None)

    def draw(self, canvas: Canvas) -> None:
        players = [player.tank for player in self.world.players if player.tank]
        enemies, views = visible_enemies(self.world), cameras(self.world)
        me = players[0] if players else None
        if me:
            here = me.position
            enemies.sort(key=lambda enemy: distance(here, enemy.position))
        self.hud.draw(canvas, views, me, enemies)
        if len(views) > 1:
            canvas.fill(theme.TEXT, (theme.FIELD.centerx - 2, theme.FIELD.y, 4, theme.FIELD.height))
        for index, camera in enumerate(views):
            with canvas.clipped(camera.view):
                owner = self.world.players[index].tank if len(views) > 1 else me
                self._draw_through(canvas, camera, owner, players, enemies)

    def _draw_through(
        self,
        canvas: Canvas,
        camera: Camera,
        me: Tank | None,
        players: list[Tank],
        enemies: list[Tank],
    ) -> None:
        world, settings = self.world, self._settings
        draw_field(canvas, camera, world, self._terrain, enemies + players)
        if settings.sight:
            overlays.draw_sight(canvas, camera, world, enemies)
        if settings.all_rays:
            overlays.draw_colliders(canvas, camera, world)
        overlays.draw_weapons(canvas, camera, world, enemies)
        if settings.rays or settings.all_rays:
            self._effects.draw_assists(canvas, camera, settings.all_rays)
            for tank in in_view(camera, enemies + players if settings.all_rays else players):
                overlays.draw_tank_rays(canvas, camera, tank)
        labels.draw_labels(
            canvas, camera, world, enemies + players, me if settings.bearings else None
        )
        if me and settings.bearings and self.hud.minimap:
            labels.draw_edge_tags(canvas, camera, enemies, me)
        self._effects.draw(canvas, camera)
