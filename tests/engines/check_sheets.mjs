// Gives a library's sheets to the parsers of PixiJS and Phaser, and compares what they make of them with what
// "lib list" says. .ci/sheets runs it.
//
//     node check_sheets.mjs VOXATLAS LIBRARY SIDE

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

globalThis.navigator ??= { userAgent: '' }; // PixiJS reads it as it loads.
const { Spritesheet, TextureSource } = await import('pixi.js');

// Phaser as a whole needs a browser, and these parts do not.
const phaser = (path) => createRequire(import.meta.url)(`phaser/src/${path}`);
const PhaserTexture = phaser('textures/Texture');
const parsers = phaser('textures/parsers');
const AnimationManager = phaser('animations/AnimationManager');

const [program, library, side] = process.argv.slice(2);
const voxatlas = (...words) => JSON.parse(execFileSync(program, [...words, '--json']));
const readJson = (path) => JSON.parse(readFileSync(path));
const keyOf = (index) => `${listed.entries[index].name}.png`;

const listed = voxatlas('lib', 'list', library);
const written = voxatlas('lib', 'sheet', library, '-o', `sheet${side}.png`, '--side', side);
const pages = written.sheets.map((image) => readJson(image.replace(/png$/, 'json')));
assert(listed.animations.length > 1 && listed.entries.some((entry) => entry.pivot), 'the library is too plain');

function checkFrame(entry, { trim, whole, anchor }) {
    assert.deepEqual(trim, [entry.x, entry.y, entry.width, entry.height], entry.name);
    assert.deepEqual(whole, [entry.frame_width, entry.frame_height], entry.name);
    assert.deepEqual(anchor?.map((share, axis) => Math.fround(share * whole[axis])), entry.pivot, entry.name);
}

async function checkPixi() {
    const textures = {};
    const animations = {};
    for (const data of pages) {
        const texture = new TextureSource({ width: data.meta.size.w, height: data.meta.size.h });
        const sheet = new Spritesheet({ texture, data });
        Object.assign(textures, await sheet.parse());
        Object.assign(animations, sheet.animations);
    }
    for (const entry of listed.entries) {
        const { trim, frame, orig, defaultAnchor } = textures[keyOf(entry.index)];
        checkFrame(entry, {
            trim: [trim?.x ?? 0, trim?.y ?? 0, frame.width, frame.height],
            whole: [orig.width, orig.height],
            anchor: defaultAnchor && [defaultAnchor.x, defaultAnchor.y],
        });
    }
    for (const { name, frames } of listed.animations) {
        assert.deepEqual(animations[name].map((texture) => texture.label), frames.map(keyOf), name);
    }
}

// `parse` fills a texture that has a source for each page.
function checkPhaser(json, parse) {
    const texture = new PhaserTexture({}, `sheet${side}`, []);
    texture.source = pages.map(({ meta }) => ({ width: meta.size.w, height: meta.size.h }));
    parse(texture);
    for (const entry of listed.entries) {
        const frame = texture.frames[keyOf(entry.index)];
        checkFrame(entry, {
            trim: [frame.x, frame.y, frame.cutWidth, frame.cutHeight],
            whole: [frame.realWidth, frame.realHeight],
            anchor: frame.customPivot ? [frame.pivotX, frame.pivotY] : undefined,
        });
    }

    const manager = new AnimationManager({ events: { once() {} } });
    manager.textureManager = { getFrame: (key, name) => key === texture.key && texture.frames[name] };
    manager.fromJSON(json);
    for (const { name, frames, durations_ms: durations, plays } of listed.animations) {
        const animation = manager.get(name);
        assert.deepEqual(animation.frames.map((step) => step.frame.name), frames.map(keyOf), name);
        assert.equal(animation.repeat, plays - 1, name);
        const waits = animation.frames.map((currentFrame) => {
            const state = { currentAnim: animation, currentFrame, frameRate: animation.frameRate };
            animation.getFirstTick(state);
            return state.nextTick;
        });
        assert.deepEqual(waits, durations, name);
    }
}

await checkPixi();
if (pages.length === 1) {
    checkPhaser(pages[0], (texture) => parsers.JSONHash(texture, 0, pages[0]));
} else {
    const json = readJson(written.multiatlas);
    assert.deepEqual(json.textures.map((page) => page.image), written.sheets);
    checkPhaser(json, (texture) => json.textures.forEach((page, at) => parsers.JSONArray(texture, at, page)));
}
console.log(pages.length);
