import gc
import threading
import unittest

import numpy as np
from numpy.typing import NDArray

import voxatlas


def random_volume() -> NDArray[np.int64]:
    return np.random.default_rng(1).integers(0, 3, (40, 33, 65))


class MeshTest(unittest.TestCase):
    def test_gives_four_vertices_for_each_visible_face(self) -> None:
        volume = random_volume()
        solid = np.pad(volume != 0, 1)
        faces = sum(np.count_nonzero(np.diff(solid, axis=axis)) for axis in range(3))
        mesh = voxatlas.mesh(volume)
        self.assertEqual(mesh.positions.shape, (4 * faces, 3))
        self.assertEqual(mesh.uvs.shape, (4 * faces, 2))
        self.assertEqual(mesh.colours.shape, (4 * faces, 4))
        self.assertEqual(mesh.positions.max(axis=0).tolist(), [40, 33, 65])
        a, b, c = mesh.positions[mesh.indices.reshape(-1, 3).T]
        np.testing.assert_array_equal(np.cross(b - a, c - a), mesh.normals[mesh.indices[::3]])

    def test_takes_any_integer_type_and_order(self) -> None:
        volume = random_volume()
        wanted = voxatlas.mesh(volume)
        for dtype in ["i1", "u1", "i2", "u2", ">u2", "i4", "u4", "u8"]:
            typed = volume.astype(dtype)
            unaligned = np.frombuffer(b"\0" + typed.tobytes(), dtype, offset=1).reshape(typed.shape)
            backward = typed[::-1, :, ::-1].copy()[::-1, :, ::-1]
            for array in typed, np.asfortranarray(typed), typed.repeat(2, 2)[:, :, ::2], backward, unaligned:
                with self.subTest(dtype=dtype, strides=array.strides):
                    mesh = voxatlas.mesh(array)
                    self.assertTrue(np.array_equal(mesh.positions, wanted.positions))
                    self.assertTrue(np.array_equal(mesh.uvs, wanted.uvs))
        self.assertEqual(len(voxatlas.mesh(volume != 0).indices), len(wanted.indices))

    def test_arrays_are_views_that_keep_the_mesh_alive(self) -> None:
        mesh = voxatlas.mesh([[[1]]])
        positions = mesh.positions
        self.assertTrue(np.shares_memory(positions, mesh.positions))
        del mesh
        gc.collect()
        self.assertEqual(positions.sum(), 36)

    def test_nothing_gives_empty_arrays(self) -> None:
        for shape in (2, 2, 2), (0, 5, 5):
            mesh = voxatlas.mesh(np.zeros(shape, np.uint8))
            self.assertEqual((mesh.positions.shape, mesh.indices.shape), ((0, 3), (0,)))

    def test_meshes_blocks_of_ones_own(self) -> None:
        step = voxatlas.BlockType("game:step", (2, 1), shape="slab")
        pane = voxatlas.BlockType("game:glass", [(1, 1)] * 6, opacity=voxatlas.Opacity.BLENDED)
        mesh = voxatlas.mesh([[[2, 0, 1]]], voxatlas.BlockSet([step, pane], grid=(2, 1)))
        self.assertEqual(mesh.pass_starts, [0, 6, 6, 12])
        self.assertEqual(mesh.positions[:24, 1].max(), 0.5)
        self.assertEqual(mesh.uvs[:24, 0].min(), 0.5)

    def test_failures_name_their_cause(self) -> None:
        with self.assertRaisesRegex(TypeError, "float64"):
            voxatlas.mesh(np.zeros((2, 2, 2)))
        with self.assertRaisesRegex(ValueError, r"shape \(2, 2\)"):
            voxatlas.mesh(np.zeros((2, 2), int))
        with self.assertRaisesRegex(voxatlas.Error, "voxel 0,0,1 has id -1"):
            voxatlas.mesh([[[0, -1]]])
        with self.assertRaisesRegex(voxatlas.Error, "id 1"):
            voxatlas.mesh([[[1]]], voxatlas.BlockSet([]))

    def test_reads_the_array_in_place_without_the_gil(self) -> None:
        # The other thread writes a new id throughout, again and again. Only if it runs during the call, and
        # the mesher reads its very memory, can one mesh show two ids.
        cell = np.ones(1, np.uint8)
        volume = np.broadcast_to(cell, (32, 32, 2048))
        done = threading.Event()

        def repaint() -> None:
            while not done.is_set():
                cell[0] = cell[0] % 200 + 1

        def shows_two_tiles() -> bool:
            return len(np.unique(voxatlas.mesh(volume).uvs[::4001], axis=0)) > 4

        painter = threading.Thread(target=repaint)
        painter.start()
        try:
            self.assertTrue(any(shows_two_tiles() for _ in range(200)))
        finally:
            done.set()
            painter.join()
