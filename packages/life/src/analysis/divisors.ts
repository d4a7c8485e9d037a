// Arithmetic on periods.

function greatestCommonDivisor(a: number, b: number): number {
  return b ? greatestCommonDivisor(b, a % b) : a;
}

export function leastCommonMultiple(a: number, b: number): number {
  return (a / greatestCommonDivisor(a, b)) * b;
}

/** From the least. */
export function divisorsOf(value: number): number[] {
  return Array.from({ length: value }, (_, index) => index + 1).filter((divisor) => value % divisor === 0);
}

/** The value divided by each of its prime factors, in ascending order. Each proper divisor divides one of these. */
export function largestDivisorsOf(value: number): number[] {
  return primeFactorsOf(value)
    .reverse()
    .map((prime) => value / prime);
}

/** Each once, from the least. */
function primeFactorsOf(value: number): number[] {
  const primes: number[] = [];
  let rest = value;
  for (let prime = 2; prime * prime <= rest; prime++) {
    if (rest % prime === 0) primes.push(prime);
    while (rest % prime === 0) rest /= prime;
  }
  return rest > 1 ? [...primes, rest] : primes;
}
