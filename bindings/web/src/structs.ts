// The structs of voxatlas.h, which never change, with nested ones written out.

import type { Core, Pointer } from "./core.js";

interface Scalar {
  bytes: number;
  read(memory: DataView, at: Pointer): number;
  write(memory: DataView, at: Pointer, value: number): void;
}

function scalar(name: "Uint8" | "Int32" | "Float32" | "Float64", bytes: number): Scalar {
  return {
    bytes,
    read: (memory, at) => memory[`get${name}`](at, true),
    write: (memory, at, value) => {
      memory[`set${name}`](at, value, true);
    },
  };
}

const u8 = scalar("Uint8", 1);
const i32 = scalar("Int32", 4);
const f32 = scalar("Float32", 4);
const f64 = scalar("Float64", 8);
const pointer = i32;
const u64: Scalar = {
  bytes: 8,
  read: (memory, at) => Number(memory.getBigUint64(at, true)),
  write: (memory, at, value) => {
    memory.setBigUint64(at, BigInt(value), true);
  },
};

/** Lays fields out as a C compiler does. */
export class Struct<Name extends string> {
  readonly #fields: { name: Name; type: Scalar; offset: number }[] = [];
  readonly #bytes: number;

  constructor(fields: Record<Name, Scalar>) {
    let end = 0;
    for (const [name, type] of Object.entries(fields) as [Name, Scalar][]) {
      const offset = Math.ceil(end / type.bytes) * type.bytes;
      this.#fields.push({ name, type, offset });
      end = offset + type.bytes;
    }
    this.#bytes = Math.ceil(end / 8) * 8;
  }

  /** Makes one on the stack. Fields that are left out are 0. */
  push(core: Core, values: Partial<Record<Name, number>> = {}): Pointer {
    const at = core.stackAlloc(this.#bytes);
    const memory = new DataView(core.HEAPU8.buffer);
    for (const { name, type, offset } of this.#fields) type.write(memory, at + offset, values[name] ?? 0);
    return at;
  }

  read(core: Core, at: Pointer): Record<Name, number> {
    const memory = new DataView(core.HEAPU8.buffer);
    const entries = this.#fields.map(({ name, type, offset }) => [name, type.read(memory, at + offset)]);
    return Object.fromEntries(entries) as Record<Name, number>;
  }
}

/** A handle, a size or a bool that a function gives back. */
export const word = new Struct({ value: i32 });
export const double = new Struct({ value: f64 });

export const warn = new Struct({ callback: pointer, user: pointer });
export const box = new Struct({ minX: i32, minY: i32, minZ: i32, maxX: i32, maxY: i32, maxZ: i32 });
export const pixels = new Struct({ rgba: pointer, width: i32, height: i32 });
export const camera = new Struct({ x: f64, y: f64, z: f64, yaw: f64, pitch: f64, fov: f64, orthoHeight: f64 });
export const gesture = new Struct({ turnX: f64, turnY: f64, panX: f64, panY: f64, notches: f64 });
export const openOptions = new Struct({ blocks: pointer, generator: pointer, dimension: pointer, warn: pointer });
export const saveOptions = new Struct({ bounds: pointer, camera: pointer, pack: pointer, warn: pointer });
export const material = new Struct({ item: pointer, name: pointer, count: u64, stackSize: i32 });
export const viewOptions = new Struct({ distance: f64, lodPixels: f64, threads: i32, still: u8 });
export const frame = new Struct({
  width: i32,
  height: i32,
  timeOfDay: f64,
  seconds: f64,
  brightness: f32,
  wait: u8,
  shadows: i32,
  hasBackground: u8,
  red: u8,
  green: u8,
  blue: u8,
  alpha: u8,
  lowestLayer: i32,
  highestLayer: i32,
});

type ValuesOf<Layout> = Layout extends Struct<infer Name> ? Record<Name, number> : never;
export type Box = ValuesOf<typeof box>;
export type Camera = ValuesOf<typeof camera>;
export type Frame = ValuesOf<typeof frame>;
