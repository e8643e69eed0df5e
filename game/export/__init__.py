"""Scripts that take the ray rule, with a mover's constants, to Unity, Godot or plain pygame."""
