import type { Commands, Notice, Request } from "./protocol.js";

type News = Exclude<Notice, { kind: "reply" | "refusal" }>;

// A worker's own script must come from the page's origin, but it may import from any.
function startWorker(): Worker {
  if (new URL(import.meta.url).origin === location.origin)
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const script = `import ${JSON.stringify(new URL("./worker.js", import.meta.url))};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}

/** A worker with an Engine in it. */
export class Connection {
  /** The number of the last request that was sent. */
  lastRequest = 0;
  readonly #worker = startWorker();
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #failure?: Error;

  constructor(hear: (news: News) => void) {
    this.#worker.addEventListener("message", ({ data: notice }: MessageEvent<Notice>) => {
      if (notice.kind !== "reply" && notice.kind !== "refusal") {
        hear(notice);
        return;
      }
      const waiting = this.#waiting.get(notice.id);
      this.#waiting.delete(notice.id);
      if (notice.kind === "reply") waiting?.resolve(notice.result);
      else waiting?.reject(new Error(notice.message));
    });
    this.#worker.addEventListener("error", () => {
      this.close(new Error("The viewer's scripts could not be loaded or run."));
    });
  }

  ask<Name extends keyof Commands>(
    command: Name,
    ...parameters: Parameters<Commands[Name]>
  ): Promise<Awaited<ReturnType<Commands[Name]>>> {
    if (this.#failure) return Promise.reject(this.#failure);
    const request: Request = { id: ++this.lastRequest, command, parameters };
    this.#worker.postMessage(request, command === "start" ? (parameters as Transferable[]) : []);
    return new Promise((resolve, reject) => this.#waiting.set(request.id, { resolve, reject }));
  }

  /** Every request that is waiting, or comes later, fails with `cause`. */
  close(cause: Error): void {
    this.#failure ??= cause;
    this.#worker.terminate();
    for (const waiting of this.#waiting.values()) waiting.reject(cause);
    this.#waiting.clear();
  }
}
