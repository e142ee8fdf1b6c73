"""A hex board that knows no game: geometry, terrain, cheapest paths and lines of sight."""

from pbm.board.board import Board
from pbm.board.grid import Grid, Hex

__all__ = ["Board", "Grid", "Hex"]
