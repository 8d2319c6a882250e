"""The units that lengths are shown in."""

PER_INCH = {"in": 1.0, "cm": 2.54, "mm": 25.4}
RESOLUTION = 0.001  # Inches. Lengths this close may read the same.
