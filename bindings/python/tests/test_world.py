import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from folder_test_case import FolderTestCase

import voxatlas

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"


def hut() -> voxatlas.World:
    world = voxatlas.World.empty()
    world.fill(((0, 0, 0), (3, 2, 4)), "bricks")
    world.set_block((1, 2, 3), "oak_slab")
    return world


def middle_alpha() -> int:
    return int(hut().render((16, 16), background=(0, 0, 0, 0))[8, 8, 3])


class WorldTest(FolderTestCase):
    def test_lists_materials(self) -> None:
        self.assertEqual(hut().materials(), {"minecraft:bricks": 24, "minecraft:oak_slab": 1})

    def test_converts_and_reads_back(self) -> None:
        hut().save(self.folder / "hut.litematic")
        voxatlas.World.open(self.folder / "hut.litematic").save(str(self.folder / "hut.schem"))
        world = voxatlas.World.open(self.folder / "hut.schem")
        ids = world.to_numpy()
        self.assertEqual(world.bounds, ((0, 0, 0), (3, 3, 4)))
        self.assertEqual(np.count_nonzero(ids), 25)
        self.assertRegex(world.states[ids[1, 2, 3]], "^minecraft:oak_slab")

    def test_takes_an_array_and_gives_it_back(self) -> None:
        world = voxatlas.World.empty(voxatlas.BlockSet([voxatlas.BlockType("game:rock", (1, 1))]))
        volume = np.random.default_rng(1).integers(0, 2, (50, 3, 40))
        world.set_blocks((-10, 30, 5), volume)
        np.testing.assert_array_equal(world.to_numpy(), volume)
        np.testing.assert_array_equal(world.to_numpy(((0, 30, 5), (1, 33, 6)))[0, :, 0], volume[10, :, 0])
        self.assertEqual(voxatlas.World.empty().to_numpy().shape, (0, 0, 0))

    def test_finds_what_is_in_the_way(self) -> None:
        hit = hut().cast_ray((1.5, 9, 3.5), (0, -1, 0), 20)
        assert hit is not None
        self.assertEqual((hit.position, hit.normal, hit.point), ((1, 2, 3), (0, 1, 0), (1.5, 2.5, 3.5)))
        self.assertEqual(hut().sweep(((0, 5, 0), (1, 6, 1)), (0, -9, 0)), (0, -3, 0))
        self.assertTrue(hut().collides(((0, 1.5, 0), (1, 6, 1))))

    def test_renders_with_an_atlas_of_ones_own(self) -> None:
        blocks = voxatlas.BlockSet([voxatlas.BlockType("game:jade", (2, 1))], grid=(2, 1))
        atlas = np.array([[[255, 0, 0, 255], [0, 255, 0, 255]]], np.uint8)
        pack = voxatlas.TexturePack.from_atlas(atlas, blocks)
        np.testing.assert_array_equal(pack.atlas, atlas)
        world = voxatlas.World.empty(blocks)
        world.set_block((0, 0, 0), 1)
        picture = world.render(size=(40, 30), pack=pack, camera=voxatlas.Camera((0.5, 0.5, 3)))
        self.assertEqual((picture.shape, picture.dtype), ((30, 40, 4), np.uint8))
        self.assertGreater(picture[15, 20, 1], 4 * int(picture[15, 20, 0]))
        voxatlas.write_png(self.folder / "view.png", picture[::-1])
        np.testing.assert_array_equal(voxatlas.read_image(self.folder / "view.png"), picture[::-1])

    def test_renders_in_a_child_after_the_parent_has(self) -> None:
        self.assertEqual(middle_alpha(), 255)
        with ProcessPoolExecutor(1) as pool:
            self.assertEqual(pool.submit(middle_alpha).result(timeout=120), 255)

    def test_failures_are_exceptions_and_losses_are_warnings(self) -> None:
        with self.assertRaisesRegex(voxatlas.Error, "gone.vox"):
            voxatlas.World.open(self.folder / "gone.vox")
        with self.assertRaisesRegex(voxatlas.Error, "block state"):
            hut().set_block((0, 0, 0), "stone[")
        with self.assertRaisesRegex(voxatlas.Error, "no end"):
            voxatlas.World.terrain(1).to_numpy()
        with self.assertRaisesRegex(voxatlas.Error, "0x5"):
            hut().render((0, 5))
        with self.assertRaisesRegex(ValueError, "float64"):
            voxatlas.write_png(self.folder / "a.png", np.zeros((2, 2, 4)))
        with self.assertWarnsRegex(UserWarning, "hut.vox"):
            hut().save(self.folder / "hut.vox")

    def test_the_example_draws_thumbnails(self) -> None:
        for name in "a.schem", "b.nbt":
            hut().save(self.folder / name)
        (self.folder / "broken.schem").write_text("no schematic")
        script = EXAMPLES / "thumbnails.py"
        command = [sys.executable, str(script), str(self.folder), str(self.folder / "out")]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
        self.assertIn("Drew 2 of 3", result.stdout)
        self.assertIn("broken.schem", result.stderr)
        self.assertEqual(voxatlas.read_image(self.folder / "out/b.nbt.png")[128, 128, 3], 255)
