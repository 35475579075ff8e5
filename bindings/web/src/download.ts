import { messageOf } from "./protocol.js";

function nameIn(url: URL): string {
  const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1) || "download";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** `progress` hears of the share that has come, if the server says how much there is. */
export async function download(address: string | URL, progress: (share: number) => void): Promise<File> {
  try {
    const url = new URL(address, document.baseURI);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`the server answered ${String(response.status)}`);
    const total = Number(response.headers.get("Content-Length"));
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, next) {
        received += bytes.length;
        if (received < total) progress(received / total);
        next.enqueue(bytes);
      },
    });
    return new File([await new Response(response.body.pipeThrough(counter)).blob()], nameIn(url));
  } catch (error) {
    // The browser hides why, so that a page cannot probe other sites.
    const cause = error instanceof TypeError ? "it cannot be reached, or does not allow other sites to read it" : error;
    throw new Error(`${String(address)}: cannot download it: ${messageOf(cause)}`, { cause: error });
  }
}
