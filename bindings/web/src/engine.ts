import createCore, { type Core, type Pointer } from "./core.js";
import { Folder } from "./folder.js";
import { FrameReports } from "./frame-reports.js";
import { Library } from "./library.js";
import { OpenWorld } from "./open-world.js";
import { messageOf } from "./protocol.js";
import type { Commands, Format, Gesture, Layers, Material, Notice, Steering } from "./protocol.js";
import type { Frame } from "./structs.js";

// Water and clouds run this long after the last change. Then nothing is drawn, which spares a battery.
const ACTIVE_MS = 2000;
const LEAST_LOADING_MS = 6;
const LONGEST_STEP_MS = 250;
// These describe the file of the same name, and are not opened themselves.
const SIDE_FILES = /\.(toml|mcmeta)$/i;

/** Holds the world and the packs, and draws them. It runs in a worker, so no load stops the page. */
export class Engine implements Commands {
  /** The number of the last request that was carried out. */
  lastRequest = 0;
  readonly #tell: (notice: Notice) => void;
  #core!: Core;
  #library!: Library;
  #gl!: WebGL2RenderingContext;
  #defaults!: Frame;
  #reports!: FrameReports;

  #world?: OpenWorld;
  #worldFolder?: Folder;
  #view: Pointer = 0;
  readonly #packs: { name: string; handle: Pointer }[] = [{ name: "Built-in", handle: 0 }];
  #pack = 0;

  #size = { width: 1, height: 1 };
  #steering: Steering = { ahead: 0, right: 0, up: 0 };
  #seconds = 0;
  #activeUntil = 0;
  #lastFrameEnd?: number;
  #mostMissing = 0;

  constructor(tell: (notice: Notice) => void) {
    this.#tell = tell;
  }

  async start(canvas: OffscreenCanvas): Promise<void> {
    const gl = canvas.getContext("webgl2", { alpha: false, powerPreference: "high-performance" });
    if (!gl) throw new Error("This browser has no WebGL 2, or it is switched off.");
    this.#gl = gl;
    this.#reports = new FrameReports(gl, this.#tell);
    this.#core = await createCore();
    this.#library = new Library(this.#core, (warning) => {
      this.#report(warning);
    });
    this.#defaults = this.#library.defaultFrame();
    this.#core.GL.makeContextCurrent(this.#core.GL.registerContext(gl, { majorVersion: 2 }));
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for it back.
      this.#setView(0);
      this.#reports.forget();
      this.#report("The browser took the graphics context away. The world comes back when it is restored.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#report("");
      this.wake();
    });
  }

  resize(width: number, height: number): void {
    this.#size = { width: Math.max(width, 1), height: Math.max(height, 1) };
    this.#world?.fit(this.#aspect());
  }

  openTerrain(seed: number): void {
    this.#enter(this.#library.terrain(seed), `Terrain, seed ${String(seed)}`);
  }

  async openFiles(files: File[]): Promise<void> {
    const folder = new Folder(this.#core);
    try {
      for (const file of files) await folder.add(file);
      const opened = files.filter(({ name }) => !SIDE_FILES.test(name));
      for (const { name } of opened.length > 0 ? opened : files) this.#openFile(folder, name);
    } finally {
      // A save is read as it is needed.
      if (folder !== this.#worldFolder) folder.remove();
    }
  }

  choosePack(number: number): void {
    const pack = this.#packs[number];
    if (!pack) throw new Error(`There is no pack number ${String(number)}.`);
    if (this.#view) this.#library.setPack(this.#view, pack.handle);
    this.#pack = number;
    this.#announce();
  }

  showLayers(layers: Layers): void {
    this.#opened().showLayers(layers);
    this.#announce();
  }

  orbit(gesture: Gesture): void {
    this.#world?.orbit(gesture);
  }

  steer(steering: Steering): void {
    this.#steering = steering;
  }

  frame(): void {
    this.#world?.frame(this.#aspect());
  }

  materials(): Material[] {
    const world = this.#opened();
    return this.#library.materials(world.handle, world.part(world.layers));
  }

  picture(width: number, height: number): Blob {
    const world = this.#opened();
    return this.#written("picture.png", "image/png", (path) => {
      const frame = { ...this.#frameOf(world), width, height, seconds: 0 };
      this.#library.writePicture(this.#viewOf(world), world.camera, frame, path);
    });
  }

  convert(format: Format): Blob {
    const world = this.#opened();
    const part = world.streams ? world.part(world.extent) : undefined;
    return this.#written(`world.${format}`, "application/octet-stream", (path) => {
      this.#library.saveWorld(world.handle, path, this.#packHandle(), part);
    });
  }

  benchmark(): string {
    return this.#library.benchmark();
  }

  /** Draws frames for a while. */
  wake(): void {
    this.#activeUntil = performance.now() + ACTIVE_MS;
    if (this.#lastFrameEnd === undefined) this.#askForFrame();
  }

  #askForFrame(): void {
    const asked = performance.now();
    this.#lastFrameEnd = asked;
    requestAnimationFrame(() => {
      this.#lastFrameEnd = undefined;
      if (!this.#world || this.#gl.isContextLost()) return;
      try {
        if (this.#drawFrame(this.#world, asked)) this.#askForFrame();
      } catch (error) {
        this.#report(messageOf(error));
      }
    });
  }

  /** Returns whether another is needed. */
  #drawFrame(world: OpenWorld, asked: number): boolean {
    // As long is spent on loading as the browser took for the last frame.
    const loading = Math.min(Math.max((performance.now() - asked) / 2, LEAST_LOADING_MS), LONGEST_STEP_MS);
    const view = this.#viewOf(world);
    const frame = this.#frameOf(world);
    const deadline = performance.now() + loading;
    let missing = this.#library.update(view, world.camera, frame);
    while (missing > 0 && performance.now() < deadline) missing = this.#library.update(view, world.camera, frame);

    const canvas = this.#gl.canvas;
    if (canvas.width !== frame.width || canvas.height !== frame.height) Object.assign(canvas, this.#size);
    this.#library.draw(view, world.camera, frame);
    this.#mostMissing = missing === 0 ? 0 : Math.max(this.#mostMissing, missing);
    const share = missing === 0 ? 1 : 1 - missing / this.#mostMissing;
    const isReported = this.#reports.add({ kind: "drawn", id: this.lastRequest, share });

    const seconds = Math.min(performance.now() - asked, LONGEST_STEP_MS) / 1000;
    this.#seconds += seconds;
    world.fly(this.#steering, seconds);
    const flies = Object.values(this.#steering).some((amount) => amount !== 0);
    return flies || missing > 0 || !isReported || performance.now() < this.#activeUntil;
  }

  #frameOf(world: OpenWorld): Frame {
    const { lowest = this.#defaults.lowestLayer, highest = this.#defaults.highestLayer } = world.drawnLayers();
    return { ...this.#defaults, ...this.#size, seconds: this.#seconds, lowestLayer: lowest, highestLayer: highest };
  }

  #openFile(folder: Folder, name: string): void {
    const path = folder.pathOf(name);
    try {
      if (this.#library.isWorld(path)) this.#enter(this.#library.openWorld(path), name, folder);
      else this.#addPack(this.#library.openPack(path), name);
    } catch (error) {
      // Running out of memory names no file.
      throw messageOf(error).includes(path) ? error : new Error(`${name}: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Whatever fails here, the old world stays. */
  #enter(handle: Pointer, name: string, folder?: Folder): void {
    let world: OpenWorld;
    try {
      world = new OpenWorld(this.#library, handle, name, this.#aspect());
      this.#setView(this.#gl.isContextLost() ? 0 : this.#library.createView(handle, this.#packHandle()));
    } catch (error) {
      this.#library.freeWorld(handle);
      throw error;
    }
    if (this.#world) this.#library.freeWorld(this.#world.handle);
    if (this.#worldFolder !== folder) this.#worldFolder?.remove();
    this.#world = world;
    this.#worldFolder = folder;
    this.#announce();
  }

  /** A pack of the same name is replaced, so that dropping it again shows an artist's changes. */
  #addPack(handle: Pointer, name: string): void {
    try {
      if (this.#view) this.#library.setPack(this.#view, handle);
    } catch (error) {
      this.#library.freePack(handle);
      throw error;
    }
    const same = this.#packs.findIndex((pack, number) => number > 0 && pack.name === name);
    this.#pack = same < 0 ? this.#packs.length : same;
    this.#library.freePack(this.#packHandle());
    this.#packs[this.#pack] = { name, handle };
    this.#announce();
  }

  #viewOf(world: OpenWorld): Pointer {
    if (!this.#view) this.#view = this.#library.createView(world.handle, this.#packHandle());
    return this.#view;
  }

  #setView(view: Pointer): void {
    this.#library.freeView(this.#view);
    this.#view = view;
  }

  #written(name: string, type: string, write: (path: string) => void): Blob {
    const folder = new Folder(this.#core);
    try {
      write(folder.pathOf(name));
      return folder.read(name, type);
    } finally {
      folder.remove();
    }
  }

  #announce(): void {
    if (!this.#world) return;
    const { name, streams, extent, layers } = this.#world;
    const packs = this.#packs.map((pack) => pack.name);
    this.#tell({ kind: "contents", contents: { name, streams, extent, layers, packs, pack: this.#pack } });
  }

  #report(message: string): void {
    this.#tell({ kind: "problem", message: Folder.withoutFolders(message) });
  }

  #opened(): OpenWorld {
    if (!this.#world) throw new Error("No world is open.");
    return this.#world;
  }

  #packHandle(): Pointer {
    return this.#packs[this.#pack]?.handle ?? 0;
  }

  #aspect(): number {
    return this.#size.width / this.#size.height;
  }
}
