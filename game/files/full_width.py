"""The plain forms of what a Chinese or Japanese keyboard types, such as `：` and `３`."""

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # Unicode's full-width ASCII
_PLAIN |= {ord(wide): ord(plain) for wide, plain in zip("\u3000、。ー〜", " ,.-~", strict=True)}


def narrowed(text: str) -> str:
    """One character for one, so that a column is the same before and after."""
    return text if text.isascii() else text.translate(_PLAIN)
