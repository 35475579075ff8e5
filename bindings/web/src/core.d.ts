// What core.js gives: Emscripten's runtime, and the functions of voxatlas.h that the viewer calls.

export type Pointer = number;
/** A voxatlas_status. */
export type Status = number;

export interface Core {
  HEAPU8: Uint8Array;
  FS: {
    mkdir(path: string): void;
    rmdir(path: string): void;
    readdir(path: string): string[];
    unlink(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
    makeContextCurrent(handle: number): void;
  };
  UTF8ToString(text: Pointer): string;
  stringToUTF8OnStack(text: string): Pointer;
  addFunction(callback: (user: Pointer, value: Pointer) => void, signature: "vpp"): Pointer;
  stackAlloc(bytes: number): Pointer;
  stackSave(): Pointer;
  stackRestore(saved: Pointer): void;

  _voxatlas_web_gl(): Pointer;
  _voxatlas_web_benchmarks(): Pointer;

  _voxatlas_last_error(): Pointer;
  _voxatlas_is_world(path: Pointer, isWorld: Pointer): Status;
  _voxatlas_camera_orbit(camera: Pointer, distance: Pointer, gesture: Pointer): Status;
  _voxatlas_default_frame(frame: Pointer): void;

  _voxatlas_image_pixels(image: Pointer, pixels: Pointer): Status;
  _voxatlas_image_free(image: Pointer): void;
  _voxatlas_write_png(path: Pointer, pixels: Pointer): Status;

  _voxatlas_pack_open(path: Pointer, bases: Pointer, baseCount: number, warn: Pointer, pack: Pointer): Status;
  _voxatlas_pack_free(pack: Pointer): void;

  _voxatlas_world_terrain(seed: bigint, world: Pointer): Status;
  _voxatlas_world_open(path: Pointer, options: Pointer, world: Pointer): Status;
  _voxatlas_world_save(world: Pointer, path: Pointer, options: Pointer): Status;
  _voxatlas_world_free(world: Pointer): void;
  _voxatlas_world_bounds(world: Pointer, isBounded: Pointer, bounds: Pointer): Status;
  _voxatlas_world_streams(world: Pointer, streams: Pointer): Status;
  _voxatlas_world_opening_camera(world: Pointer, aspect: number, camera: Pointer): Status;
  _voxatlas_world_materials(world: Pointer, box: Pointer, take: Pointer, user: Pointer): Status;

  _voxatlas_view_create(gl: Pointer, world: Pointer, pack: Pointer, options: Pointer, view: Pointer): Status;
  _voxatlas_view_update(view: Pointer, camera: Pointer, frame: Pointer, missing: Pointer): Status;
  _voxatlas_view_draw(view: Pointer, camera: Pointer, frame: Pointer): Status;
  _voxatlas_view_draw_image(view: Pointer, camera: Pointer, frame: Pointer, image: Pointer): Status;
  _voxatlas_view_set_pack(view: Pointer, pack: Pointer): Status;
  _voxatlas_view_free(view: Pointer): void;
}

export default function createCore(): Promise<Core>;
