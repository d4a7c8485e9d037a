/** Vite's way to name a worker. Our build takes it too, and puts the worker's code in the element's file. */
declare module "*?worker" {
  const worker: new () => Worker;
  export default worker;
}
