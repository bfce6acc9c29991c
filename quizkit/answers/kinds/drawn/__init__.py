"""Answers that are drawn on the item's figure, kept as text in its data coordinates, and judged by their features."""
