/** Cuts the globe in the widest stretch without a row, so that places on both sides of the date line stay together. */
export function joinedLongitudes(longitudes: number[]): number[] {
  const wrapped = longitudes.map((longitude) =>
    Math.abs(longitude) > 180 ? longitude - Math.sign(longitude) * 360 : longitude,
  );
  const sorted = wrapped.toSorted((a, b) => a - b);
  const gaps = sorted.map((longitude, at) => longitude - (sorted[at - 1] ?? sorted[sorted.length - 1] - 360));
  const west = sorted[gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b)))];
  return wrapped.map((longitude) => (longitude < west ? longitude + 360 : longitude));
}
