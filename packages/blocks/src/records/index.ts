/** @module @games/blocks/records */
export type { RecordsOptions } from "./decoding";
export { missingRecords } from "./merge";
export type { GameRecord } from "./record";
export { chooseOrder, RECORD_COLUMNS, sortRecords, type RecordColumn, type RecordOrder } from "./sort";
export { appendRecords, parseRecords, type ParsedRecords, type RecordProblem } from "./text";
