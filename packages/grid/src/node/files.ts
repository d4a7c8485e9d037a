// Users' files in Node.
export { pictureKindOf, type PictureEnding } from "./picture";
export { fileError, readBytes, systemCodeOf } from "./read";
export { requireSavable, saveFile, updateFile, type FileKind } from "./save";
