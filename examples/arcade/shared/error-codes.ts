// comlink sends only the name, the message and the stack of an error. A worker that imports this sends a GameError's code
// and subject too, so that the page can tell faults apart.
import { GameError } from "@games/grid";
import { transferHandlers, type TransferHandler } from "comlink";

const usual = transferHandlers.get("throw") as TransferHandler<{ value: unknown }, { value: object }>;

transferHandlers.set("throw", {
  ...usual,
  serialize(thrown: { value: unknown }) {
    const [sent, transferred] = usual.serialize(thrown);
    const { value: error } = thrown;
    if (error instanceof GameError) Object.assign(sent.value, { code: error.code, subject: error.subject });
    return [sent, transferred];
  },
});
