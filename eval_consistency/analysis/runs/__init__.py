"""Saved runs. `saving.save` keeps a report, `store` finds a run, and `comparison.compare` weighs two."""
