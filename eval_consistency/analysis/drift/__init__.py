"""Where a long chat stops being in character: `curve` scores the turns, `changes` reads the curve."""
