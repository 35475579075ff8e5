import type { Pointer } from "./core.js";
import type { Library } from "./library.js";
import type { Gesture, Layers, Steering } from "./protocol.js";
import type { Box, Camera } from "./structs.js";

// A save's bounds allow for any height, so it gets the game's.
const GAME_LAYERS: Layers = { lowest: -64, highest: 319 };
// In blocks.
const LANDSCAPE_PIVOT = 40;
const LANDSCAPE_SPEED = 24;
const LANDSCAPE_PART = 128;
const SECONDS_TO_CROSS_A_BUILD = 6;

/** One world, where its camera is, and which of its layers show. */
export class OpenWorld {
  readonly streams: boolean;
  readonly extent: Layers;
  layers: Layers;
  camera: Camera;
  readonly #library: Library;
  readonly #bounds: Box;
  #pivot = LANDSCAPE_PIVOT;
  #staysFramed = true;

  constructor(
    library: Library,
    readonly handle: Pointer,
    readonly name: string,
    aspect: number,
  ) {
    this.#library = library;
    this.#bounds = library.bounds(handle);
    this.streams = library.streams(handle);
    this.extent = this.streams ? GAME_LAYERS : { lowest: this.#bounds.minY, highest: this.#bounds.maxY - 1 };
    this.layers = this.extent;
    this.camera = this.frame(aspect);
  }

  /** Goes back to the first view. */
  frame(aspect: number): Camera {
    this.camera = this.#library.openingCamera(this.handle, aspect);
    this.#staysFramed = !this.streams;
    if (!this.streams) {
      const { minX, minY, minZ, maxX, maxY, maxZ } = this.#bounds;
      const { x, y, z } = this.camera;
      this.#pivot = Math.hypot((minX + maxX) / 2 - x, (minY + maxY) / 2 - y, (minZ + maxZ) / 2 - z);
    }
    return this.camera;
  }

  /** A build stays framed until the user moves. */
  fit(aspect: number): void {
    if (this.#staysFramed) this.frame(aspect);
  }

  /** A build is turned round. In a landscape, one looks round. */
  orbit(gesture: Gesture): void {
    this.#staysFramed = false;
    if (!this.streams) {
      [this.camera, this.#pivot] = this.#library.orbit(this.camera, this.#pivot, gesture);
      return;
    }
    const { turnX = 0, turnY = 0, ...travel } = gesture;
    [this.camera] = this.#library.orbit(this.camera, 0, { turnX: turnX / 2, turnY: turnY / 2 });
    [this.camera] = this.#library.orbit(this.camera, LANDSCAPE_PIVOT, travel);
  }

  fly({ ahead, right, up }: Steering, seconds: number): void {
    const length = Math.hypot(ahead, right, up);
    if (length === 0) return;
    this.#staysFramed = false;
    const step = (this.#speed() * seconds) / length;
    const yaw = (this.camera.yaw * Math.PI) / 180;
    this.camera.x += step * (ahead * Math.sin(yaw) + right * Math.cos(yaw));
    this.camera.y += step * up;
    this.camera.z += step * (right * Math.sin(yaw) - ahead * Math.cos(yaw));
  }

  showLayers({ lowest, highest }: Layers): void {
    const top = Math.min(Math.max(Math.floor(highest), this.extent.lowest), this.extent.highest);
    this.layers = { lowest: Math.min(Math.max(Math.floor(lowest), this.extent.lowest), top), highest: top };
  }

  /** The layers to draw. An end that is not peeled stays open, since a save may be taller than the game's. */
  drawnLayers(): Partial<Layers> {
    return {
      ...(this.layers.lowest > this.extent.lowest && { lowest: this.layers.lowest }),
      ...(this.layers.highest < this.extent.highest && { highest: this.layers.highest }),
    };
  }

  /** All of a build, or a square of a landscape round the camera, in these layers. */
  part({ lowest, highest }: Layers): Box {
    const heights = { minY: lowest, maxY: highest + 1 };
    if (!this.streams) return { ...this.#bounds, ...heights };
    const minX = Math.round(this.camera.x) - LANDSCAPE_PART / 2;
    const minZ = Math.round(this.camera.z) - LANDSCAPE_PART / 2;
    return { minX, minZ, maxX: minX + LANDSCAPE_PART, maxZ: minZ + LANDSCAPE_PART, ...heights };
  }

  #speed(): number {
    if (this.streams) return LANDSCAPE_SPEED;
    const { minX, minY, minZ, maxX, maxY, maxZ } = this.#bounds;
    return Math.max(Math.hypot(maxX - minX, maxY - minY, maxZ - minZ) / SECONDS_TO_CROSS_A_BUILD, 6);
  }
}
