"""Improving a persona: `editing` proposes and screens edits, and `rounds` tries them."""
