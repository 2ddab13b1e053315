"""Where a long chat stops being in character: `curve` scores the turns, `falls` reads the curve."""
