// Joins a model to the browser: events, files, links and storage.
import { byId, make, setShown, setText } from "./dom";
import type { Model, SavedFile, Store } from "./model";

/** `?seed=` in the address repeats a visit's chance. */
export const seed: string = new URLSearchParams(location.search).get("seed") ?? String(Math.random());

/** Even naming `localStorage` throws where the user has blocked it, so that waits until a model asks. */
export const store: Store = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

export interface Page {
  /** Runs an action of the user's. The last error goes, and a new one is shown. */
  act(action: () => unknown): void;
  /** Actions by the id of their element. */
  on(event: string, actions: Record<string, () => unknown>): void;
  /** For the files that are chosen with the input `file`, or dropped on the page. */
  onFiles(open: (files: File[]) => unknown): void;
}

/** From now on the page is drawn whenever its model changes. */
export function connect(model: Model, draw: () => void): Page {
  model.onChange = () => {
    draw();
    setText("error", model.error);
    setShown("dismiss", model.error !== "");
  };
  // On the way back to a page, a browser fills its fields with what they held, whatever the model says.
  addEventListener("pageshow", () => setTimeout(model.onChange));
  addEventListener("storage", ({ key }) => void model.attempt(() => model.noticeStored(key ?? "")));

  const page: Page = {
    act(action) {
      model.error = "";
      void model.attempt(action);
      model.onChange();
    },
    on(event, actions) {
      for (const [id, action] of Object.entries(actions))
        byId(id).addEventListener(event, () => {
          if (byId(id).getAttribute("aria-disabled") !== "true") page.act(action);
        });
    },
    onFiles(open) {
      page.on("change", { file: () => open(takeFiles()) });
      document.addEventListener("dragover", (event) => event.preventDefault());
      document.addEventListener("drop", (event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (!files.length) return;
        event.preventDefault();
        page.act(() => open(files));
      });
    },
  };
  page.on("click", { dismiss: () => (model.error = "") });
  return page;
}

/** The input is emptied, so that the same file can be chosen again. */
function takeFiles(): File[] {
  const files = [...(byId("file").files ?? [])];
  byId("file").value = "";
  return files;
}

export async function bytesOf(file: File, maxMb: number): Promise<Uint8Array> {
  if (file.size > maxMb * 2 ** 20) throw new Error(`${file.name} is larger than the limit of ${maxMb} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

const DOWNLOAD_MS = 60_000;

export function download({ name, text }: SavedFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Makes the address end in this fragment, or with "" in none. */
export function setFragment(fragment: string): void {
  if (location.hash !== fragment)
    history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** Returns whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the address, and says where the link is. */
export async function shareAddress(): Promise<string> {
  return (await copyText(location.href)) ? "The link is copied." : "The link is in the address bar.";
}
