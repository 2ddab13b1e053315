"""Measuring and searching a message, in any script."""
