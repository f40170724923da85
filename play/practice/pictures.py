"""The pictures are shared with the family game. These are their names in version 1.0."""

from play.web.pictures import UNKNOWN, numerals, part_whole, sentence, ten_frames

__all__ = ["UNKNOWN", "numerals", "part_whole", "sentence", "ten_frames"]
