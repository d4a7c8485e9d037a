/** @module @games/blocks/node */
export { addRecord, defaultRecordsPath, loadRecords } from "./records";
export { tbpPlayer, type TbpOptions, type TbpPlayer } from "./tbp-player";
