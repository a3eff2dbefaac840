"""The desktop app and the command line. Only the command line is public."""

__version__ = "0.3.0"
