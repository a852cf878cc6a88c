"""Seeded random input for the real window. docs/testing.md says how to run it."""

from .monkey import Monkey

__all__ = ["Monkey"]
