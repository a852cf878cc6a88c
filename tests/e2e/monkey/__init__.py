"""Seeded random input for the real window. docs/contributing/testing.md says how to run it."""

from .monkey import Monkey

__all__ = ["Monkey"]
