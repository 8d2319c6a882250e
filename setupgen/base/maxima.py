"""The most that setupgen accepts. Each is far above real use; `docs/formats.md` lists them."""

FILE_BYTES = 4_000_000
MAP_BYTES = 16_000_000
NESTING = 20
VALUES = 300_000  # In one file, counting an alias as all that it stands for.
TEXT = 500  # Characters in a name or a sentence.
WORD = 40  # Characters in an id, a kind, a tag or a player.
ITEMS = 500  # Pieces, tokens or objectives on one table, each.
PARTS = 40  # On one piece.
ALL_PARTS = 5_000  # On one table, or in a collection's different pieces.
SIZE = 10  # The greatest height class.
COLLECTION = 5_000
OUTLINE_POINTS = 2_000
COLLECTION_POINTS = 90_000  # So that a table of the whole collection stays within VALUES.
RULES = 200
REGIONS = 50  # Also the shapes in one region.
PLAYERS = 8
TABLE = 600.0  # Inches, for a side of the table or of a shape.
DISTANCE = 10_000.0  # Inches, for a position.
SMALLEST = 0.01  # Inches, for a side of a shape.
COUNT = 10_000  # Results from one command.
TABLES = 200  # In an event.
ROUNDS = 20
GAMES = 1_000_000  # Simulated by one command.
PROBLEMS = 100  # Reported for one file.
