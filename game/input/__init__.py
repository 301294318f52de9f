"""Mouse, touch, keys and gamepad, the same on every host."""
