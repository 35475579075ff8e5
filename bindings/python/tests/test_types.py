import ast
import unittest
from pathlib import Path

import voxatlas


def public(names: list[str]) -> set[str]:
    return {name for name in names if not name.startswith("_")}


def names_declared(body: list[ast.stmt]) -> set[str]:
    names = [node.name for node in body if isinstance(node, (ast.ClassDef, ast.FunctionDef))]
    names += [ast.unparse(node.target) for node in body if isinstance(node, ast.AnnAssign)]
    names += [ast.unparse(node.targets[0]) for node in body if isinstance(node, ast.Assign)]
    return public(names)


class TypesTest(unittest.TestCase):
    def test_the_installed_stub_declares_just_what_is_bound(self) -> None:
        package = Path(voxatlas.__file__).parent
        self.assertTrue((package / "py.typed").exists())
        stub = ast.parse((package / "__init__.pyi").read_text()).body
        self.assertEqual(names_declared(stub), public(dir(voxatlas)))
        for node in stub:
            if isinstance(node, ast.ClassDef):
                bound = getattr(voxatlas, node.name)
                members = [*vars(bound), *getattr(bound, "__members__", [])]
                self.assertEqual(names_declared(node.body), public(members), node.name)
