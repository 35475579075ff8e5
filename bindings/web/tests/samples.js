// The files that the tests open. The program in $VOXATLAS makes the worlds, and draws what the page should show.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";

export const FOLDER = join(process.cwd(), "samples");
const HILL = ["--bounds", "-470,56,-500,-430,100,-460"];

export function voxatlas(...words) {
  return JSON.parse(execFileSync(process.env.VOXATLAS, [...words, "--json"], { cwd: FOLDER, encoding: "utf8" }));
}

export function rendered(...words) {
  voxatlas("render", ...words, "-o", "expected.png");
  return PNG.sync.read(readFileSync(join(FOLDER, "expected.png")));
}

/** Of the pixels, those in which a colour differs by more than drivers round. */
export function shareUnlike(one, other) {
  if (one.width !== other.width || one.height !== other.height) return 1;
  let unlike = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    if ([0, 1, 2].some((colour) => Math.abs(one.data[at + colour] - other.data[at + colour]) > 24)) ++unlike;
  }
  return (4 * unlike) / one.data.length;
}

function whole32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

// At one bit a pixel it is small as a file, and a gigabyte once it is decoded.
function hugePng() {
  const side = 16384;
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([whole32(body.length - 4), body, whole32(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", whole32(side), whole32(side), Buffer.from([1, 0, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.alloc(side * (1 + side / 8)))),
    chunk("IEND"),
  ]);
}

// One chunk, with one section of sand.
function regionFile() {
  const text = (words) => Buffer.concat([Buffer.from([0, words.length]), Buffer.from(words)]);
  const tag = (type, name, ...parts) => Buffer.concat([Buffer.from([type]), text(name), ...parts]);
  const end = Buffer.from([0]);
  const listOfOne = (name, ...tags) => tag(9, name, Buffer.from([10]), whole32(1), ...tags, end);
  const states = tag(10, "block_states", listOfOne("palette", tag(8, "Name", text("minecraft:sand"))), end);
  const tags = [
    tag(3, "DataVersion", whole32(3953)),
    tag(3, "xPos", whole32(0)),
    tag(3, "zPos", whole32(0)),
    tag(8, "Status", text("minecraft:full")),
    listOfOne("sections", tag(1, "Y", Buffer.from([4])), states),
  ];
  const chunk = deflateSync(tag(10, "", ...tags, end));
  const region = Buffer.alloc(3 * 4096);
  region.writeUInt32BE((2 << 8) | 1);
  Buffer.concat([whole32(chunk.length + 1), Buffer.from([2]), chunk]).copy(region, 2 * 4096);
  return region;
}

export function makeSamples() {
  mkdirSync(join(FOLDER, "save/region"), { recursive: true });
  voxatlas("convert", ...HILL, "-o", "hill.schem");
  voxatlas("convert", "--bounds", "0,0,0,384,128,384", "-o", "large.schem");
  const atlas = new PNG({ width: 256, height: 256 });
  for (let pixel = 0; pixel < 256 * 256; ++pixel)
    atlas.data.set([255 - (pixel >> 8), pixel & 255, 200, 255], 4 * pixel);
  writeFileSync(join(FOLDER, "atlas.png"), PNG.sync.write(atlas));
  writeFileSync(join(FOLDER, "huge.png"), hugePng());
  writeFileSync(join(FOLDER, "save/region/r.0.0.mca"), regionFile());
  execFileSync("cmake", ["-E", "tar", "cf", "save.zip", "--format=zip", "save"], { cwd: FOLDER });
}
