"""What a collider is made of. A mask is any of these joined with `|`."""

from enum import IntFlag


class Layer(IntFlag):
    BRICK = 1
    STEEL = 2
    WATER = 4
    TANK = 8
    BASE = 16
    BORDER = 32  # everything outside the map
    BUSH = 64
    ICE = 128

    ALL = BRICK | STEEL | WATER | TANK | BASE | BORDER  # all that stops a tank


# A table, because calling `Layer(bits)` would cost a tenth of a whole cast.
LAYER_OF_BITS = tuple(Layer(bits) for bits in range(256))
