// lit's form for browsers uses these two as it loads. With a stand-in for each, an element's file can be imported on a server too.
export const { HTMLElement = class {}, document = { createTreeWalker: () => ({}) } } = globalThis;
