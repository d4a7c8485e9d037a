// The memory of the gomoku kernel, and the numbers that it shares with its host, src/bots/gomoku/kernel.ts.
// A cell is `y * width + x`, as a move is. Player 0 is X.
//
//   Made once for the rules
//     WEIGHTS       for each player, the network's weights, in the order given below
//     LINE_SHAPES   for each code of a line, a byte: what a stone in its middle makes for X and for O (shapes.ts)
//     COMBINATIONS  for each four shapes, the number of their record, which is the same in whatever order they come
//     RECORDS       for each combination and player, all that follows from it (records.ts)
//     PLACES        for each cell and direction, its place in LINES
//     POINTS        for each cell, y * POINT_STRIDE + x, so that the difference of two tells how they lie
//     NEARNESS      for each such difference, its class of distance
//
//   The position (board.ts)
//     LINES         every row, column and diagonal, two bits a cell, between walls
//     SHAPES        for each empty cell, 16 bits a player: the shapes that a stone there makes in the four directions
//     THREATS       for each player and cell, a byte: the threat that a stone there makes. None if the cell is taken
//     FRAMES        for each ply, sums over the board, and what it takes to undo the move
//
//   The search
//     LISTS         a stack of lists of moves (moves.ts)
//     SUSPENDED     the call stack of a search that has paused
//     TABLE         the transposition table, which ends the memory (table.ts)

type usize = number;
type i32 = number;

// What ends a game.
export const FREESTYLE: i32 = 0;
export const EXACTLY_FIVE: i32 = 1;
export const RENJU: i32 = 2;

export const MAX_CELLS: i32 = 1024;
export const NO_CELL: i32 = MAX_CELLS;
/** The longest line of play that a search follows. */
export const MAX_LINE: i32 = 96;

/** Depths are counted in fractions of a ply. */
export const PLY: i32 = 16;
/** A win scores this, less the stones on the board when it is complete. */
export const WIN: i32 = 30_000;
/** A score beyond this is a forced win or loss. */
export const DECISIVE: i32 = 20_000;
/** Any other score is this many points for each unit of the natural logarithm of the odds of winning. */
export const POINTS_A_LOGIT: i32 = 200;

// The network. evaluation.ts and moves.ts say how it works.
export const SHAPE_COUNT: i32 = 16;
export const PAIR_COUNT: i32 = (SHAPE_COUNT * (SHAPE_COUNT + 1)) / 2;
export const FEATURES: i32 = 16;
/** For the mover and for the other side; and both again for when the mover is threatened. */
export const PRIORS: i32 = 4;
export const HIDDEN: i32 = 16;
/** Distances along x and y are told apart up to one less than this. */
export const DISTANCES: i32 = 6;
/** Weights and features are fixed-point numbers with this many bits after the point. */
export const FRACTION_BITS: i32 = 9;
export const MAX_FEATURE: i32 = 8;

// A player's weights, 16 bits each. These are indexes.
/** For each pair of shapes, its features and then its priors. */
export const PAIR_WEIGHTS: i32 = 0;
export const FEATURE_BIASES: i32 = PAIR_WEIGHTS + PAIR_COUNT * (FEATURES + PRIORS);
/** For each two features, for each hidden neuron, the two weights. */
export const HIDDEN_WEIGHTS: i32 = FEATURE_BIASES + 2 * FEATURES;
export const HIDDEN_BIASES: i32 = HIDDEN_WEIGHTS + 2 * FEATURES * HIDDEN;
export const OUTPUT_WEIGHTS: i32 = HIDDEN_BIASES + HIDDEN;
/** A prior for each class of distance from the last move, and then from the move before. */
export const NEARNESS_WEIGHTS: i32 = OUTPUT_WEIGHTS + HIDDEN;
export const WEIGHT_COUNT: i32 = NEARNESS_WEIGHTS + 2 * DISTANCES * DISTANCES;

/** A listed move has its prior above its cell. */
export const CELL_BITS: i32 = 11;
export const POINT_STRIDE: i32 = 64;
export const LINES_A_DIRECTION: i32 = 64;
export const LINE_BYTES: i32 = 16;
/** The ways to choose four of the shapes, in any order. */
export const COMBINATION_COUNT: i32 = 3876;
export const RECORD_BYTES: i32 = 64;
export const FRAME_BYTES: i32 = 512;

const KB: usize = 1024;
export const WEIGHTS: usize = KB;
export const PLACES: usize = WEIGHTS + 16 * KB;
export const POINTS: usize = PLACES + MAX_CELLS * 4 * 2;
export const NEARNESS: usize = POINTS + MAX_CELLS * 2;
export const LINES: usize = NEARNESS + POINT_STRIDE * POINT_STRIDE;
export const SHAPES: usize = LINES + 4 * LINES_A_DIRECTION * LINE_BYTES + 64;
export const THREATS: usize = SHAPES + MAX_CELLS * 4;
/** The inputs of the hidden layer, while `evaluate` works. */
export const INPUTS: usize = THREATS + 2 * MAX_CELLS;
export const COMBINATIONS: usize = INPUTS + 2 * FEATURES * 2;
export const RECORDS: usize = COMBINATIONS + 128 * KB;
export const LINE_SHAPES: usize = RECORDS + COMBINATION_COUNT * 2 * RECORD_BYTES;
export const FRAMES: usize = LINE_SHAPES + 1024 * KB;
export const LISTS: usize = FRAMES + (MAX_CELLS + 2 * MAX_LINE) * FRAME_BYTES;
export const SUSPENDED: usize = LISTS + 2 * MAX_LINE * MAX_CELLS * 4;
export const TABLE: usize = SUSPENDED + 256 * KB;
export const ENTRY_BYTES: i32 = 8;
