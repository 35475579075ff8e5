"""Draws the texture atlases that ship with voxatlas. Run `python3 -m generator` from `assets/`.

To add a block: name its position in `layout.Tile`, then add a row to the table in `meadow/__init__.py`
and to the one in `storybook/__init__.py`. A type that the Beta layout lacks needs only its textures, by name,
in the `tiles()` of one of the modules of `meadow_more`.
"""
