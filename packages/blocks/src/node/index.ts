/** @module @games/blocks/node */
export { addRecord, defaultRecordsPath, loadRecords } from "./records";
