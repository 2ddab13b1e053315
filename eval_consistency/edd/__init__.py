"""Eval-driven development: Markdown specs in which a tick means that something ran."""
