import tempfile
import unittest
from pathlib import Path


class FolderTestCase(unittest.TestCase):
    """Gives each test a new, empty folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
