"""LEGO World: token draws, survival and inventing technologies."""

from engine.lego_world.game import TITLE, play, preview, start, view
from engine.lego_world.overview import example_inventions

__all__ = ["TITLE", "example_inventions", "play", "preview", "start", "view"]
