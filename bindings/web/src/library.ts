import type { Core, Pointer, Status } from "./core.js";
import type { Gesture, Material } from "./protocol.js";
import * as structs from "./structs.js";
import type { Box, Camera, Frame } from "./structs.js";

/** The functions of voxatlas.h, with values in place of pointers and exceptions in place of codes. */
export class Library {
  readonly #core: Core;
  readonly #warn: Pointer;
  readonly #takeMaterial: Pointer;
  #materials: Material[] = [];

  constructor(core: Core, warn: (message: string) => void) {
    this.#core = core;
    this.#warn = core.addFunction((_user, message) => {
      warn(core.UTF8ToString(message));
    }, "vpp");
    this.#takeMaterial = core.addFunction((_user, at) => {
      const row = structs.material.read(core, at);
      this.#materials.push({ ...row, item: core.UTF8ToString(row.item), name: core.UTF8ToString(row.name) });
    }, "vpp");
  }

  isWorld(path: string): boolean {
    return this.#word((core, out) => core._voxatlas_is_world(core.stringToUTF8OnStack(path), out)) !== 0;
  }

  openPack(path: string): Pointer {
    return this.#word((core, out) =>
      core._voxatlas_pack_open(core.stringToUTF8OnStack(path), 0, 0, this.#pushWarn(), out),
    );
  }

  freePack(pack: Pointer): void {
    this.#core._voxatlas_pack_free(pack);
  }

  terrain(seed: number): Pointer {
    return this.#word((core, out) => core._voxatlas_world_terrain(BigInt(seed), out));
  }

  openWorld(path: string): Pointer {
    return this.#word((core, out) => {
      const options = structs.openOptions.push(core, { warn: this.#pushWarn() });
      return core._voxatlas_world_open(core.stringToUTF8OnStack(path), options, out);
    });
  }

  saveWorld(world: Pointer, path: string, pack: Pointer, part?: Box): void {
    this.#call((core) => {
      const bounds = part ? structs.box.push(core, part) : 0;
      const options = structs.saveOptions.push(core, { bounds, pack, warn: this.#pushWarn() });
      return core._voxatlas_world_save(world, core.stringToUTF8OnStack(path), options);
    });
  }

  freeWorld(world: Pointer): void {
    this.#core._voxatlas_world_free(world);
  }

  streams(world: Pointer): boolean {
    return this.#word((core, out) => core._voxatlas_world_streams(world, out)) !== 0;
  }

  /** Empty for an endless world. */
  bounds(world: Pointer): Box {
    return this.#read(structs.box, (core, out) => core._voxatlas_world_bounds(world, structs.word.push(core), out));
  }

  openingCamera(world: Pointer, aspect: number): Camera {
    return this.#read(structs.camera, (core, out) => core._voxatlas_world_opening_camera(world, aspect, out));
  }

  materials(world: Pointer, box: Box): Material[] {
    this.#materials = [];
    this.#call((core) => core._voxatlas_world_materials(world, structs.box.push(core, box), this.#takeMaterial, 0));
    return this.#materials;
  }

  /** Returns the new camera, and its new distance from the pivot. */
  orbit(camera: Camera, distance: number, gesture: Gesture): [Camera, number] {
    return this.#onStack((core) => {
      const moved = structs.camera.push(core, camera);
      const pivot = structs.double.push(core, { value: distance });
      this.#check(core._voxatlas_camera_orbit(moved, pivot, structs.gesture.push(core, gesture)));
      return [structs.camera.read(core, moved), structs.double.read(core, pivot).value];
    });
  }

  defaultFrame(): Frame {
    return this.#read(structs.frame, (core, out) => {
      core._voxatlas_default_frame(out);
      return 0;
    });
  }

  /** It has no threads, since those need headers that a plain file host cannot send. */
  createView(world: Pointer, pack: Pointer): Pointer {
    return this.#word((core, out) => {
      const options = structs.viewOptions.push(core, { distance: -1, lodPixels: -1, threads: -1 });
      return core._voxatlas_view_create(core._voxatlas_web_gl(), world, pack, options, out);
    });
  }

  setPack(view: Pointer, pack: Pointer): void {
    this.#call((core) => core._voxatlas_view_set_pack(view, pack));
  }

  /** Returns how many columns are still missing. */
  update(view: Pointer, camera: Camera, frame: Frame): number {
    return this.#word((core, out) =>
      core._voxatlas_view_update(view, structs.camera.push(core, camera), structs.frame.push(core, frame), out),
    );
  }

  draw(view: Pointer, camera: Camera, frame: Frame): void {
    this.#call((core) =>
      core._voxatlas_view_draw(view, structs.camera.push(core, camera), structs.frame.push(core, frame)),
    );
  }

  writePicture(view: Pointer, camera: Camera, frame: Frame, path: string): void {
    const image = this.#word((core, out) =>
      core._voxatlas_view_draw_image(view, structs.camera.push(core, camera), structs.frame.push(core, frame), out),
    );
    try {
      const pixels = this.#read(structs.pixels, (core, out) => core._voxatlas_image_pixels(image, out));
      this.#call((core) => core._voxatlas_write_png(core.stringToUTF8OnStack(path), structs.pixels.push(core, pixels)));
    } finally {
      this.#core._voxatlas_image_free(image);
    }
  }

  freeView(view: Pointer): void {
    this.#core._voxatlas_view_free(view);
  }

  benchmark(): string {
    return this.#core.UTF8ToString(this.#core._voxatlas_web_benchmarks());
  }

  #pushWarn(): Pointer {
    return structs.warn.push(this.#core, { callback: this.#warn });
  }

  #check(status: Status): void {
    if (status !== 0) throw new Error(this.#core.UTF8ToString(this.#core._voxatlas_last_error()));
  }

  #onStack<Result>(work: (core: Core) => Result): Result {
    const saved = this.#core.stackSave();
    try {
      return work(this.#core);
    } finally {
      this.#core.stackRestore(saved);
    }
  }

  #call(work: (core: Core) => Status): void {
    this.#check(this.#onStack(work));
  }

  #read<Name extends string>(
    layout: structs.Struct<Name>,
    work: (core: Core, out: Pointer) => Status,
  ): Record<Name, number> {
    return this.#onStack((core) => {
      const out = layout.push(core);
      this.#check(work(core, out));
      return layout.read(core, out);
    });
  }

  #word(work: (core: Core, out: Pointer) => Status): number {
    return this.#read(structs.word, work).value;
  }
}
