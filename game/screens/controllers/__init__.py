"""The controller test and set-up."""

from game.screens.controllers.overview import Controllers

__all__ = ["Controllers"]
