// Carries out the element's requests, one after the other.

import { Engine } from "./engine.js";
import { Folder } from "./folder.js";
import { messageOf, type Notice, type Request } from "./protocol.js";

function tell(notice: Notice): void {
  postMessage(notice);
}

const engine = new Engine(tell);

async function carryOut({ id, command, parameters }: Request): Promise<void> {
  try {
    const method = engine[command].bind(engine) as (...given: unknown[]) => unknown;
    tell({ kind: "reply", id, result: await method(...parameters) });
  } catch (error) {
    tell({ kind: "refusal", id, message: Folder.withoutFolders(messageOf(error)) });
  }
  engine.lastRequest = id;
  engine.wake();
}

let earlier = Promise.resolve();
addEventListener("message", (event: MessageEvent<Request>) => {
  earlier = earlier.then(() => carryOut(event.data));
});
