// Elements: finding, making and updating them. An update leaves alone what is right already, so that a screen reader does
// not repeat it, and an open menu stays open.
export function byId<Found extends Element = HTMLInputElement>(id: string): Found {
  return document.getElementById(id) as Element as Found;
}

export function byTag<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
  return document.querySelector(tag) as HTMLElementTagNameMap[Tag];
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

export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function setValue(id: string, value: string | number): void {
  if (byId(id).value !== String(value)) byId(id).value = String(value);
}

export function setShown(id: string, isShown: boolean): void {
  if (byId(id).hidden === isShown) byId(id).hidden = !isShown;
}

/** A button that is `disabled` would lose the focus, and leave a keyboard's user nowhere. */
export function setEnabled(id: string, isEnabled: boolean): void {
  const value = String(!isEnabled);
  if (byId(id).getAttribute("aria-disabled") !== value) byId(id).setAttribute("aria-disabled", value);
}

const shownData = new WeakMap<Element, string>();

/** Makes an element's children anew if the plain data that they show has changed. */
export function setChildren<Data>(id: string, data: Data, build: (data: Data) => (Node | string)[]): void {
  const element = byId(id);
  const json = JSON.stringify(data);
  if (shownData.get(element) === json) return;
  shownData.set(element, json);
  element.replaceChildren(...build(data));
}

/** By value and label. */
export function setOptions(id: string, options: readonly (readonly [string | number, string])[]): void {
  setChildren(id, options, () => options.map(([value, label]) => new Option(label, String(value))));
}
