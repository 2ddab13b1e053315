"""A file or folder to a `Persona`."""

from eval_consistency.inputs.personas.persona import load_persona

__all__ = ["load_persona"]
