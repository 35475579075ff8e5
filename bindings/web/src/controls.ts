// Turns the mouse, fingers and keys on a canvas into what the viewer should do.

import type { Gesture, Steering } from "./protocol.js";

export interface Controlled {
  orbit(gesture: Gesture): void;
  steer(steering: Steering): void;
  moveTopLayer(step: number): void;
  frame(): void;
}

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
const NOTCHES_PER_DOUBLING = 4.6;
const KEY_TURN = 0.04;

const KEY_GESTURES: Record<string, Gesture> = {
  ArrowLeft: { turnX: -KEY_TURN },
  ArrowRight: { turnX: KEY_TURN },
  ArrowUp: { turnY: -KEY_TURN },
  ArrowDown: { turnY: KEY_TURN },
  "+": { notches: 1 },
  "=": { notches: 1 },
  "-": { notches: -1 },
};
// By their places, whatever the keyboard prints on them.
const FLYING_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "Space", "ShiftLeft", "ShiftRight"];

function listenToPointers(canvas: HTMLCanvasElement, viewer: Controlled): void {
  const pointers = new Map<number, PointerEvent>();
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  canvas.addEventListener("pointermove", (now) => {
    const before = pointers.get(now.pointerId);
    if (!before) return;
    pointers.set(now.pointerId, now);
    const x = (now.clientX - before.clientX) / canvas.clientHeight;
    const y = (now.clientY - before.clientY) / canvas.clientHeight;
    const other = [...pointers.values()].find((pointer) => pointer !== now);
    if (!other) {
      viewer.orbit(now.buttons === 1 ? { turnX: x, turnY: y } : { panX: x, panY: y });
      return;
    }
    const gap = (from: PointerEvent) => 1 + Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY);
    viewer.orbit({ panX: x / 2, panY: y / 2, notches: NOTCHES_PER_DOUBLING * Math.log2(gap(now) / gap(before)) });
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
      viewer.orbit({ notches: -event.deltaY / perNotch });
    },
    { passive: false },
  );
}

function listenToKeys(canvas: HTMLCanvasElement, viewer: Controlled): void {
  const held = new Set<string>();
  const steer = () => {
    const any = (...codes: string[]) => Number(codes.some((code) => held.has(code)));
    viewer.steer({
      ahead: any("KeyW") - any("KeyS"),
      right: any("KeyD") - any("KeyA"),
      up: any("Space") - any("ShiftLeft", "ShiftRight"),
    });
  };
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const gesture = KEY_GESTURES[event.key];
    if (FLYING_KEYS.includes(event.code)) {
      held.add(event.code);
      if (!event.repeat) steer();
    } else if (gesture) {
      viewer.orbit(gesture);
    } else if (event.key === "PageDown" || event.key === "PageUp") {
      viewer.moveTopLayer(event.key === "PageUp" ? 1 : -1);
    } else if (event.key === "Home") {
      viewer.frame();
    } else {
      return;
    }
    event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => {
    if (held.delete(event.code)) steer();
  });
  canvas.addEventListener("blur", () => {
    if (held.size === 0) return;
    held.clear();
    steer();
  });
}

export function listenToControls(canvas: HTMLCanvasElement, viewer: Controlled): void {
  listenToPointers(canvas, viewer);
  listenToKeys(canvas, viewer);
}
