// What the element and its worker say to each other.

/** Layers by their y, both included. */
export interface Layers {
  lowest: number;
  highest: number;
}

export interface Material {
  /** "minecraft:oak_door". */
  item: string;
  /** "Oak door". */
  name: string;
  count: number;
  stackSize: number;
}

/** What is open. */
export interface Contents {
  name: string;
  /** True for terrain or a save, of which only what lies round the camera is shown, counted and converted. */
  streams: boolean;
  /** All that it has. */
  extent: Layers;
  /** Those that are shown. */
  layers: Layers;
  /** The names of the atlases and packs that can be chosen. The first is the built-in one. */
  packs: string[];
  pack: number;
}

/** Of the pointer, in heights of the view with y running down; and of the wheel, toward the world. */
export type Gesture = Partial<Record<"turnX" | "turnY" | "panX" | "panY" | "notches", number>>;

/** Each is -1, 0 or 1. */
export interface Steering {
  ahead: number;
  right: number;
  up: number;
}

export type Format = "schem" | "litematic" | "nbt" | "mts" | "vox" | "voxatlas" | "glb";

export interface Commands {
  start(canvas: OffscreenCanvas): Promise<void>;
  resize(width: number, height: number): void;
  openTerrain(seed: number): void;
  openFiles(files: File[]): Promise<void>;
  choosePack(number: number): void;
  showLayers(layers: Layers): void;
  orbit(gesture: Gesture): void;
  steer(steering: Steering): void;
  frame(): void;
  materials(): Material[];
  picture(width: number, height: number): Blob;
  convert(format: Format): Blob;
  benchmark(): string;
}

export interface Request {
  id: number;
  command: keyof Commands;
  parameters: unknown[];
}

export type Notice =
  | { kind: "reply"; id: number; result: unknown }
  | { kind: "refusal"; id: number; message: string }
  | { kind: "contents"; contents: Contents }
  /** After request number `id`. `share` is how much of the view is there, and 1 only if all is. */
  | { kind: "drawn"; id: number; share: number }
  /** An empty message takes the last one back. */
  | { kind: "problem"; message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
