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
