/** @module @games/ai/learn */
export { learn, type LearnOptions, type LearnProgress } from "./learn";
export { loadModel, type Model } from "./model";
export { learnedPlayer, type LearnedPlayerOptions } from "./player";
