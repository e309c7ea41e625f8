// The standard normal distribution.

function density(z: number): number {
  return Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}

/** The tail beyond a distance from the middle, over the density there. Hastings's polynomial: the tail is right to 7 places. */
function tailRatio(distance: number): number {
  const t = 1 / (1 + 0.2316419 * distance);
  return t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
}

export function chanceBelow(z: number): number {
  const tail = density(z) * tailRatio(Math.abs(z));
  return z < 0 ? tail : 1 - tail;
}

/** The mean of the part that lies above z. */
export function meanAbove(z: number): number {
  return z > 0 ? 1 / tailRatio(z) : density(z) / chanceBelow(-z);
}
