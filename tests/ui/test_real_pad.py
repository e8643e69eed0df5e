"""A pad that SDL itself makes up, so that its events take the same road as a real one's."""

import ctypes
import re
from pathlib import Path

import pygame
import pytest

from tests.support import RIGHT

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


@pytest.fixture
def sdl():
    maps = Path("/proc/self/maps")
    found = maps.exists() and re.search(r"/\S*/libSDL2-\S+", maps.read_text())
    if not found:
        pytest.skip("cannot find pygame's own SDL library")
    library = ctypes.CDLL(found[0])
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # no window has the focus
    return library


def test_a_pad_plugged_in_mid_game_drives_and_fires_and_lets_go_when_pulled_out(user, sdl):
    user.play("1........")
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    user.wait(2)
    sdl.SDL_JoystickSetVirtualAxis(pad, pygame.CONTROLLER_AXIS_LEFTX, 32767)
    sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_A, 1)
    user.wait(15)
    tank = user.world.tanks[0]
    assert tank.facing is RIGHT and tank.position.x > 1 and user.world.shells

    sdl.SDL_JoystickDetachVirtual(index)
    user.wait(2)
    stopped = tank.position
    user.wait(15)
    assert tank.position == stopped


def test_a_device_with_no_buttons_takes_no_seat_and_either_fire_button_keeps_firing(user, sdl):
    user.play("1........\n........2", players=2)
    indices = [
        sdl.SDL_JoystickAttachVirtual(kind, AXES, buttons, 0)
        for kind, buttons in ((0, 0), (GAME_CONTROLLER, BUTTONS))
    ]
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(indices[1]))
    user.wait(2)
    first, second = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    for button, down in ((first, 1), (second, 1), (first, 0)):
        sdl.SDL_JoystickSetVirtualButton(pad, button, down)
        user.wait(2)
    user.wait(60)
    one, two = user.world.tanks
    for index in reversed(indices):
        sdl.SDL_JoystickDetachVirtual(index)
    assert one.reloaded_at > 60 and two.reloaded_at == 0
