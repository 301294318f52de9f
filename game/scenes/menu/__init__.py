"""The menu kit: every screen built from it works by mouse, touch, keys or gamepad alone."""

from game.scenes.menu.layout import BODY, CENTRE, FOOTER, GAP, MARGIN, ROW, TARGET, Box, column, grid, row
from game.scenes.menu.look import dim, heading, paragraph
from game.scenes.menu.menu import Menu
from game.scenes.menu.name_prompt import NamePrompt
from game.scenes.menu.pages import Pages
from game.scenes.menu.screen import Card, Dialog, MenuScene
from game.scenes.menu.widgets import Button, Choice, QuietButton, Slider, TabButton, Tile, Toggle, Widget

__all__ = [
    "BODY",
    "CENTRE",
    "FOOTER",
    "GAP",
    "MARGIN",
    "ROW",
    "TARGET",
    "Box",
    "Button",
    "Card",
    "Choice",
    "Dialog",
    "Menu",
    "MenuScene",
    "NamePrompt",
    "Pages",
    "QuietButton",
    "Slider",
    "TabButton",
    "Tile",
    "Toggle",
    "Widget",
    "column",
    "dim",
    "grid",
    "heading",
    "paragraph",
    "row",
]
