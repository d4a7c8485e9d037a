export function byId<Found extends Element = HTMLInputElement>(id: string): Found {
  return document.querySelector(`#${id}`) as Found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves the same text alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Runs an action, and shows its error in the page. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error: Error) => setText("error", error.message));
}

/** Handlers by the id of their element. */
export function on(event: string, handlers: Record<string, () => unknown>): void {
  for (const [id, handler] of Object.entries(handlers)) {
    byId(id).addEventListener(event, () => {
      setText("error", "");
      attempt(handler);
    });
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file of the page's file input, which is emptied so that the same file can be chosen again. */
export function takeFile(): File | undefined {
  const [file] = byId("file").files ?? [];
  byId("file").value = "";
  return file;
}

export async function bytesOf(file: File, maxMb: number): Promise<Uint8Array> {
  if (file.size > maxMb * 2 ** 20) throw new Error(`${file.name} is larger than the limit of ${maxMb} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** `?seed=` in the address repeats a visit's chance. */
export const seed: string = new URLSearchParams(location.search).get("seed") ?? String(Math.random());
