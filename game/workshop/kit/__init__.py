"""The print-and-play kit. Pages are described as figures, in millimetres, and only `pdf.py` knows the file's format."""
