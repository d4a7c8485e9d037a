// Files, the clipboard and the address bar.
import { GameError } from "../errors/error";

const DOWNLOAD_MS = 60_000;

export async function bytesOf(file: File, maxMb: number): Promise<Uint8Array> {
  if (file.size > maxMb * 2 ** 20)
    throw new GameError("limit", `${file.name} is larger than the limit of ${maxMb} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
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

/** Makes the address end in this fragment, or with "" in none. */
export function setFragment(fragment: string): void {
  if (location.hash !== fragment)
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

/** Puts a fragment in the address, copies that, and says where the link is. */
export async function shareFragment(fragment: string): Promise<string> {
  setFragment(fragment);
  return (await copyText(location.href)) ? "The link is copied." : "The link is in the address bar.";
}

export async function fetchBytes(url: string, maxMb: number, signal: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (response.headers.get("content-type")?.startsWith("text/html"))
      throw new Error("the server sent a web page in its place");
    if (Number(response.headers.get("content-length")) > maxMb * 2 ** 20)
      throw new Error(`it is larger than the limit of ${maxMb} MB`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const reason =
      cause instanceof TypeError
        ? "it is out of reach, or its server does not allow this page"
        : (cause as Error).message;
    throw new GameError(signal.aborted ? "aborted" : "io", `could not load ${url}: ${reason}`, { cause });
  }
}
