// The part of the bots that the page loads on demand.
export { botCartridge, versusCartridge } from "@games/blocks/bots";
