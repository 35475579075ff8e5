import type { Notice } from "./protocol.js";

type Drawn = Extract<Notice, { kind: "drawn" }>;

/** Tells of a frame only once the GPU has finished it, so that `complete` is true of what is on the screen. */
export class FrameReports {
  readonly #gl: WebGL2RenderingContext;
  readonly #tell: (notice: Drawn) => void;
  #pending?: { fence: WebGLSync | null; notice: Drawn };
  #told?: Drawn;

  constructor(gl: WebGL2RenderingContext, tell: (notice: Drawn) => void) {
    this.#gl = gl;
    this.#tell = tell;
  }

  /** Call it after each frame. Returns whether a frame like this one has been told of. */
  add(notice: Drawn): boolean {
    const gl = this.#gl;
    const fence = this.#pending?.fence;
    if (this.#pending && (!fence || gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED)) {
      gl.deleteSync(this.#pending.fence);
      this.#told = this.#pending.notice;
      this.#pending = undefined;
      this.#tell(this.#told);
    }
    if (this.#told?.id === notice.id && this.#told.share === notice.share) return true;
    this.#pending ??= { fence: gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), notice };
    return false;
  }

  /** For a context that is lost, with its fences. */
  forget(): void {
    this.#pending = undefined;
    this.#told = undefined;
  }
}
