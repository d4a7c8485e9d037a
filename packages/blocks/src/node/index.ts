export { addRecord, defaultRecordsPath, loadRecords } from "./records";
