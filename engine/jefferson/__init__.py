"""Thomas Jefferson: everyone shares one man, and rolls pools of d6 for him."""

from engine.jefferson.game import TITLE, play, start, view

__all__ = ["TITLE", "play", "start", "view"]
