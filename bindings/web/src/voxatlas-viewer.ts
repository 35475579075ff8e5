import { Connection } from "./connection.js";
import { listenToControls } from "./controls.js";
import { download } from "./download.js";
import { messageOf } from "./protocol.js";
import type { Commands, Contents, Format, Layers, Material } from "./protocol.js";

export type { Contents, Format, Layers, Material };

const MOST_PIXELS_PER_POINT = 2;

const STYLE = `
:host { display: block; position: relative; aspect-ratio: 16 / 9; overflow: hidden; background: #181e28; }
:host([hidden]) { display: none; }
canvas { position: absolute; width: 100%; height: 100%; touch-action: none; cursor: grab; }
canvas:focus-visible { outline: 1px solid #ffbd38; outline-offset: -1px; }
progress { position: absolute; top: 0; width: 100%; height: 4px; appearance: auto; accent-color: #ffbd38; }
p { position: absolute; inset: auto 12px 12px; margin: 0 auto; padding: 10px 14px; width: fit-content; max-height: 50%;
    overflow: auto; overflow-wrap: anywhere; white-space: pre-line; border-radius: 8px; background: #5b2226; color: #fff;
    font: 14px/1.4 system-ui, sans-serif; }
p:empty { display: none; }`;

/**
 * Shows a voxel world. Its files stay in the browser.
 *
 *     <script type="module" src="voxatlas-viewer.js"></script>
 *     <voxatlas-viewer world="house.schem" atlas="pack.zip"></voxatlas-viewer>
 *
 * With no `world`, it shows terrain. It has the attribute `complete` while the view is whole, and fires `change`
 * when `contents` does. A failure is shown in it, and also rejects the promise of the method that met it.
 */
export class VoxatlasViewer extends HTMLElement {
  static readonly observedAttributes = ["world", "atlas"];

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #progress = document.createElement("progress");
  readonly #message = document.createElement("p");
  readonly #sizes = new ResizeObserver(() => {
    this.#send("resize", ...this.#pixels());
  });
  #connection?: Connection;
  #contents?: Contents;
  #jobs = 0;
  #lastOpening: Promise<unknown> = Promise.resolve();

  /** What is open. Nothing until the first world is. */
  get contents(): Contents | undefined {
    return this.#contents;
  }

  /** Opens worlds, atlases and packs, each told by its content. If one fails, what was shown stays. */
  open(...sources: (File | URL | string)[]): Promise<void> {
    const earlier = this.#lastOpening;
    const opening = this.#job(async () => {
      const files: File[] = [];
      for (const source of sources)
        files.push(source instanceof File ? source : await download(source, (share) => (this.#progress.value = share)));
      this.#progress.removeAttribute("value");
      await earlier;
      await this.#ask("openFiles", files);
    });
    this.#lastOpening = Promise.allSettled([earlier, opening]);
    return opening;
  }

  openTerrain(seed = 1): Promise<void> {
    return this.#job(() => this.#ask("openTerrain", seed));
  }

  /** Takes an index into `contents.packs`. */
  choosePack(number: number): Promise<void> {
    return this.#job(() => this.#ask("choosePack", number));
  }

  /** The others are drawn as air. */
  showLayers(layers: Layers): Promise<void> {
    return this.#ask("showLayers", layers);
  }

  /** Goes back to the first view. */
  frame(): Promise<void> {
    return this.#ask("frame");
  }

  /** The items that the visible layers take, the most needed first. */
  materials(): Promise<Material[]> {
    return this.#job(() => this.#ask("materials"), { keepsMessage: true });
  }

  /** A PNG of the view, with shadows. Left out, the size is that of the element. */
  picture(size?: { width: number; height: number }): Promise<Blob> {
    const [width, height] = size ? [size.width, size.height] : this.#pixels();
    return this.#job(() => this.#ask("picture", width, height));
  }

  /** The world in another format; "glb" is a glTF model. */
  convert(format: Format): Promise<Blob> {
    return this.#job(() => this.#ask("convert", format));
  }

  /** Runs the mesh and UV benchmarks, and gives their table. */
  benchmark(): Promise<string> {
    return this.#job(() => this.#ask("benchmark"));
  }

  connectedCallback(): void {
    const canvas = this.#lay();
    const connection = new Connection((news) => {
      if (news.kind === "problem") this.#show(news.message);
      if (news.kind === "drawn" && this.#jobs === 0) this.#showShare(news.share, news.id === connection.lastRequest);
      if (news.kind !== "contents") return;
      this.#contents = news.contents;
      this.dispatchEvent(new Event("change"));
    });
    this.#connection = connection;
    this.#job(async () => {
      await connection.ask("start", canvas.transferControlToOffscreen());
    }).catch((error: unknown) => {
      connection.close(new Error(messageOf(error)));
    });
    this.#send("resize", ...this.#pixels());
    this.#sizes.observe(this);
    void this.#openAttributes();
  }

  disconnectedCallback(): void {
    this.#sizes.disconnect();
    this.#connection?.close(new Error("The viewer was taken off the page."));
    this.#connection = undefined;
    this.#contents = undefined;
  }

  attributeChangedCallback(_name: string, _before: string | null, address: string | null): void {
    if (this.#connection && address) this.open(address).catch(ignore);
  }

  async #openAttributes(): Promise<void> {
    const [world, atlas] = [this.getAttribute("world"), this.getAttribute("atlas")];
    const opened = world ? this.open(world) : this.openTerrain();
    if (atlas) this.open(atlas).catch(ignore);
    // With nothing to keep, terrain stands in for a world that failed.
    await opened.catch(() => this.#ask("openTerrain", 1).catch(ignore));
  }

  #lay(): HTMLCanvasElement {
    const style = document.createElement("style");
    style.textContent = STYLE;
    const canvas = document.createElement("canvas");
    canvas.tabIndex = 0;
    canvas.role = "application";
    canvas.ariaLabel = "3D view. Arrow keys turn, plus and minus zoom, W A S D fly, Page Down peels a layer.";
    this.#progress.ariaLabel = "Loading";
    this.#message.role = "alert";
    this.#message.onclick = () => {
      this.#show("");
    };
    this.#root.replaceChildren(style, canvas, this.#progress, this.#message);
    listenToControls(canvas, {
      orbit: this.#send.bind(this, "orbit"),
      steer: this.#send.bind(this, "steer"),
      frame: this.#send.bind(this, "frame"),
      moveTopLayer: (step) => {
        if (!this.#contents) return;
        // At once, since the next key may come before the worker's answer.
        const { lowest, highest } = this.#contents.layers;
        this.#contents.layers = { lowest: lowest === highest ? lowest + step : lowest, highest: highest + step };
        this.#send("showLayers", this.#contents.layers);
      },
    });
    return canvas;
  }

  #ask<Name extends keyof Commands>(command: Name, ...parameters: Parameters<Commands[Name]>) {
    this.removeAttribute("complete");
    return this.#connection?.ask(command, ...parameters) ?? Promise.reject(new Error("The viewer is not on a page."));
  }

  #send<Name extends keyof Commands>(command: Name, ...parameters: Parameters<Commands[Name]>): void {
    this.#ask(command, ...parameters).catch(ignore);
  }

  /** Shows a progress bar during `work`, and a message if it fails. */
  async #job<Result>(work: () => Promise<Result>, { keepsMessage = false } = {}): Promise<Result> {
    if (this.#jobs++ === 0 && !keepsMessage) this.#show("");
    this.removeAttribute("complete");
    this.#progress.removeAttribute("value");
    this.#progress.hidden = false;
    try {
      return await work();
    } catch (error) {
      this.#show(messageOf(error));
      throw error;
    } finally {
      if (--this.#jobs === 0) {
        this.#progress.hidden = true;
        this.#send("resize", ...this.#pixels()); // Any request is answered by a frame.
      }
    }
  }

  #showShare(share: number, isCurrent: boolean): void {
    this.#progress.value = share;
    this.#progress.hidden = share === 1;
    this.toggleAttribute("complete", share === 1 && isCurrent);
  }

  /** Adds a line, or clears them all. */
  #show(message: string): void {
    const lines = new Set([...this.#message.textContent.split("\n"), message]);
    this.#message.textContent = message ? [...lines].join("\n").trim() : "";
  }

  #pixels(): [number, number] {
    const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    return [Math.round(this.clientWidth * density), Math.round(this.clientHeight * density)];
  }
}

/** For a failure that is shown already. */
function ignore(): void {
  return;
}

if (!customElements.get("voxatlas-viewer")) customElements.define("voxatlas-viewer", VoxatlasViewer);

declare global {
  interface HTMLElementTagNameMap {
    "voxatlas-viewer": VoxatlasViewer;
  }
}
