"""Text in, Reading out."""

from .analyzer import Analyzer
from .reading import Reading

__all__ = ["Analyzer", "Reading"]
