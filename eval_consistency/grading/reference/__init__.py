"""Measuring against the person's own words: their real messages (`--reference`), or else the quotes.

`learning` turns messages into a voice. `likeness` grades a run against a voice, from the `evidence` of each
sign and the `giveaways` of a model.
"""
