// What the host tells the look-up kernel of a rule.

/** No other rule has this number. */
export declare const ruleNumber: u32;
/** 1, or 2 for a rule whose tables take turns. */
export declare const phases: u32;
/** Fills RULE. */
export declare function writeRule(): void;
