"""A picture for each button, for children who cannot read it yet: SVG paths, 24 by 24."""

ICONS = {
    "roll-2": "M2 9h9v9H2zM13 5h9v9h-9zM6.5 13.5h0M16 8h0M19 11h0",
    "roll-1": "M5 5h14v14H5zM12 12h0",
    "tick": "M4 13l5 5L20 6",
    "cross": "M6 6l12 12M18 6 6 18",
    "next-pupil": "M8 11a3 3 0 1 1 .1 0M2 20a6 6 0 0 1 12 0M15 11h7l-3-3m3 3-3 3",
    "help": "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20h0",
    "ways": "M12 8a2.5 2.5 0 1 1 .1 0M5 21a2.5 2.5 0 1 1 .1 0M19 21a2.5 2.5 0 1 1 .1 0"
    "M10 8l-4 8M14 8l4 8",
    "start": "M7 4v16l13-8z",
    "speak": "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "star": "m12 2.5 2.9 6.3 6.8.8-5 4.6 1.3 6.8-6-3.4L6 21l1.3-6.8-5-4.6 6.8-.8z",
    "again": "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
    "box": "M2 11h20v9H2zM6 11V5M12 11V5M18 11V5",
}
