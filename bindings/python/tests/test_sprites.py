import numpy as np
from folder_test_case import FolderTestCase

import voxatlas


class SpritesTest(FolderTestCase):
    def test_reads_what_was_written(self) -> None:
        frame = np.zeros((8, 6, 4), np.uint8)
        frame[2:5, 1:3] = (10, 20, 30, 255)
        with voxatlas.SpriteWriter.create(self.folder / "a.lib") as writer:
            writer.add(frame, name="walk/1", pivot=(3, 8))
            writer.add(np.zeros_like(frame), name="blank")
            writer.set_animation(voxatlas.SpriteAnimation("walk", [1, 0], [100, 50]))
        library = voxatlas.SpriteLibrary(self.folder / "a.lib")
        self.assertEqual([sprite.name for sprite in library], ["walk/1", "blank"])
        first = library[0]
        self.assertEqual((first.offset, first.frame_size, first.pivot), ((1, 2), (6, 8), (3, 8)))
        np.testing.assert_array_equal(library[0].pixels, frame[2:5, 1:3])
        self.assertEqual(library[-1].pixels.size, 0)
        self.assertEqual((library.find("blank"), library.find("run")), (1, None))
        self.assertEqual(library.animations[0].frame_at(0.12), 0)

    def test_an_exception_leaves_the_last_commit(self) -> None:
        path = self.folder / "a.lib"
        with voxatlas.SpriteWriter.create(path) as writer:
            writer.add(np.full((1, 1, 4), 255, np.uint8))
        with self.assertRaises(voxatlas.Error), voxatlas.SpriteWriter.open(path) as writer:
            writer.remove(0)
            writer.remove(5)
        self.assertEqual(voxatlas.SpriteLibrary(path)[0].pixels.shape, (1, 1, 4))
        with self.assertRaisesRegex(voxatlas.Error, "closed"):
            writer.commit()
