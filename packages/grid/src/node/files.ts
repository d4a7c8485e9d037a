// Users' files in Node.
export { fileError, readBytes, systemCodeOf } from "./read";
export { requireSavable, saveFile, updateFile, type FileKind } from "./save";
