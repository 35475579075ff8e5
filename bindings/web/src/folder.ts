import type { Core } from "./core.js";

/** A folder in the core's own file system, which lives in the browser's memory. */
export class Folder {
  static #made = 0;
  readonly #files: Core["FS"];
  readonly #path = `/folder-${String(++Folder.#made)}`;

  /** A message as the user should see it: with the names that they know. */
  static withoutFolders(message: string): string {
    return message.replace(/\/folder-\d+\//g, "");
  }

  constructor(core: Core) {
    this.#files = core.FS;
    this.#files.mkdir(this.#path);
  }

  pathOf(name: string): string {
    return `${this.#path}/${name.replace(/[/\0]|^\.{0,2}$/g, "_")}`;
  }

  async add(file: File): Promise<void> {
    let bytes: ArrayBuffer;
    try {
      bytes = await file.arrayBuffer();
    } catch {
      throw new Error(`${file.name}: cannot read it; it may be a folder, or too large for the browser's memory`);
    }
    this.#files.writeFile(this.pathOf(file.name), new Uint8Array(bytes), { canOwn: true });
  }

  read(name: string, type: string): Blob {
    return new Blob([this.#files.readFile(this.pathOf(name))], { type });
  }

  remove(): void {
    for (const name of this.#files.readdir(this.#path)) {
      if (name !== "." && name !== "..") this.#files.unlink(`${this.#path}/${name}`);
    }
    this.#files.rmdir(this.#path);
  }
}
