"""Pieces do not line up from one end of the table to the other."""

from setupgen.search.arrangement import Aim, Arrangement


class NoRows(Aim):
    """A row is four centres within an inch of each other, from one edge."""

    is_taste = True

    def shortfall(self, table: Arrangement) -> float:
        sides = (sorted(piece.at[axis] for piece in table.pieces) for axis in (0, 1))
        return 0.5 * sum(b - a <= 1 for it in sides for a, b in zip(it, it[3:], strict=False))
