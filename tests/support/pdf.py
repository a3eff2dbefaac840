"""Reading a PDF back with Poppler's tools, which know nothing of how it was made."""

import re
import shutil
import subprocess
import sys
import zlib
from io import BytesIO

import pygame
import pytest

# On Linux missing tools fail these tests, so that CI cannot pass by skipping them.
needs_poppler = pytest.mark.skipif(sys.platform != "linux" and not shutil.which("pdftoppm"), reason="needs Poppler")


class Pdf:
    def __init__(self, path):
        self.path = path

    def _ask(self, tool, *flags, to=()):
        done = subprocess.run([tool, *map(str, flags), self.path, *to], capture_output=True, check=True)
        assert done.stderr == b""
        return done.stdout

    def info(self):
        return dict(re.findall(r"(.+?): +(.*)", self._ask("pdfinfo").decode()))

    def table(self, tool, *flags):
        return [line.split() for line in self._ask(tool, *flags).decode().splitlines()[2:]]

    def text(self, page):
        return squeezed(self._ask("pdftotext", "-raw", "-enc", "UTF-8", "-f", page, "-l", page, to="-").decode())

    def type_sizes(self):
        streams = re.findall(rb"stream\n(x\x9c.*?)\nendstream", self.path.read_bytes(), re.DOTALL)
        found = (re.findall(rb"/F\d+ ([\d.]+) Tf", zlib.decompress(stream)) for stream in streams)
        return {float(size) for sizes in found for size in sizes}

    def picture(self, page, pixels_per_mm):
        return pygame.image.load(
            BytesIO(self._ask("pdftoppm", "-png", "-r", pixels_per_mm * 25.4, "-f", page, "-l", page))
        )


def squeezed(text):
    """Without its spaces, since lines break anywhere."""
    return "".join(text.split())
