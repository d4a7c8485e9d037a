// The little linear algebra that ratings and models need.

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
export function invert(matrix: number[][]): number[][] {
  const size = matrix.length;
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => (i === j ? 1 : 0))]);
  for (let pivot = 0; pivot < size; pivot++) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows.forEach((row, i) => {
      rows[i] = i === pivot ? unit : row.map((value, j) => value - row[pivot] * unit[j]);
    });
  }
  return rows.map((row) => row.slice(size));
}

export function times(matrix: readonly (readonly number[])[], vector: readonly number[]): number[] {
  return matrix.map((row) => row.reduce((sum, value, column) => sum + value * vector[column], 0));
}
