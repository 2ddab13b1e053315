"""Saved runs, and comparing them.

`saving.save` keeps a report; `store.latest` and `store.load` find a run; `comparison.compare` weighs two;
`saving.as_run` with `run.write_run` pins one in a file of its own.
"""
