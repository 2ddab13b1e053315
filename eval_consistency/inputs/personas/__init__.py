"""Persona files, read into one `Persona`."""
