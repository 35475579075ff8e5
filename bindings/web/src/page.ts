// The site's own controls, over the element's public methods.

import "./voxatlas-viewer.js";
import type { Contents, Format, Material } from "./voxatlas-viewer.js";

function find<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

const files = find("files", HTMLInputElement);
const address = find("address", HTMLInputElement);
const pack = find("pack", HTMLSelectElement);
const top = find("top", HTMLInputElement);
const bottom = find("bottom", HTMLInputElement);
const alone = find("alone", HTMLInputElement);
const format = find("format", HTMLSelectElement);
const materials = find("materials", HTMLDetailsElement);

const viewer = document.createElement("voxatlas-viewer");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (name === "world" || name === "atlas") viewer.setAttribute(name, value);
}
find("view", HTMLElement).append(viewer);
viewer.focus({ preventScroll: true });

/** The viewer shows a failure itself. */
function start(work: Promise<unknown>): void {
  work.catch(() => undefined);
}

function onClick(id: string, work: () => Promise<unknown>): void {
  find(id, HTMLButtonElement).addEventListener("click", () => {
    start(work());
  });
}

function save(file: Blob, extension: string): void {
  const link = document.createElement("a");
  link.download = `${viewer.contents?.name.replace(/\.\w+$/, "") ?? "world"}.${extension}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

function rowOf({ item, name, count, stackSize }: Material): HTMLTableRowElement {
  const row = document.createElement("tr");
  const stacks = `${String(Math.floor(count / stackSize))} × ${String(stackSize)} + ${String(count % stackSize)}`;
  for (const text of [name, count.toLocaleString("en"), count >= stackSize && stackSize > 1 ? stacks : ""])
    row.insertCell().textContent = text;
  row.title = item;
  return row;
}

let countsWanted = 0;

/** One count at a time, however fast a slider moves. */
async function listMaterials(): Promise<void> {
  if (!materials.open || countsWanted++ > 0) return;
  try {
    for (let counted = 0; counted < countsWanted;) {
      counted = countsWanted;
      find("rows", HTMLTableSectionElement).replaceChildren(...(await viewer.materials()).map(rowOf));
    }
  } finally {
    countsWanted = 0;
  }
}

function show({ name, streams, extent, layers, packs, pack: chosen }: Contents): void {
  document.title = `${name} - voxatlas`;
  find("name", HTMLElement).textContent = name;
  for (const note of document.querySelectorAll<HTMLElement>(".part")) note.hidden = !streams;
  pack.replaceChildren(...packs.map((label) => new Option(label)));
  pack.selectedIndex = chosen;
  for (const [slider, layer] of [[top, layers.highest] as const, [bottom, layers.lowest] as const]) {
    slider.min = String(extent.lowest);
    slider.max = String(extent.highest);
    if (!slider.matches(":active")) slider.valueAsNumber = layer;
    find(`${slider.id}-layer`, HTMLElement).textContent = String(layer);
  }
  alone.checked &&= layers.lowest === layers.highest;
  bottom.disabled = alone.checked;
}

viewer.addEventListener("change", () => {
  if (viewer.contents) show(viewer.contents);
  start(listMaterials());
});

files.addEventListener("change", () => {
  start(viewer.open(...(files.files ?? [])));
  files.value = "";
});
addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) start(viewer.open(...event.dataTransfer.files));
});
find("fetch", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  start(viewer.open(address.value));
});
pack.addEventListener("change", () => {
  start(viewer.choosePack(pack.selectedIndex));
});
for (const control of [top, bottom, alone]) {
  control.addEventListener("input", () => {
    const lowest = alone.checked ? top.valueAsNumber : control === alone ? -Infinity : bottom.valueAsNumber;
    start(viewer.showLayers({ lowest, highest: top.valueAsNumber }));
  });
}
materials.addEventListener("toggle", () => {
  start(listMaterials());
});

onClick("terrain", () => viewer.openTerrain());
onClick("frame", () => viewer.frame());
onClick("picture", async () => {
  save(await viewer.picture(), "png");
});
onClick("convert", async () => {
  const chosen = format.value as Format;
  save(await viewer.convert(chosen), chosen);
});
onClick("benchmark", async () => {
  find("figures", HTMLElement).textContent = await viewer.benchmark();
});
