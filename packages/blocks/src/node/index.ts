/** @module @games/blocks/node */
export { addRecord, defaultRecordsPath, loadRecords } from "./records";
export { tbpPlayer, type TbpPlayerOptions, type TbpPlayer } from "./tbp-player";
