// pnpm loads this file before it does anything else. Under an older Node it would leave out vite's native code without a
// word, and the clone would stay broken after Node is upgraded. The packages themselves need only Node 20.12.
const [major, minor] = process.versions.node.split(".").map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!isSupported) {
  console.error(
    `error: a clone needs Node 20.19, or 22.12 or later, and this is Node ${process.versions.node}`,
  );
  process.exit(1);
}
