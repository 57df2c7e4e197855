/** Pearson's r of two series that arrive in pieces. */
export class Pearson {
  /** How many pairs have been added. */
  count = 0;
  /** Sums are taken about the first pair, so that the variances do not cancel. */
  #origin: [x: number, y: number] | undefined;
  #sums = [0, 0, 0, 0, 0];

  /** Adds the pairs (xs[i], ys[i]). */
  add(xs: Float64Array, ys: Float64Array): void {
    if (xs.length === 0) return;
    this.#origin ??= [xs[0], ys[0]];
    const [firstX, firstY] = this.#origin;
    let [x, y, xx, yy, xy] = [0, 0, 0, 0, 0];
    for (let i = 0; i < xs.length; i++) {
      const dx = xs[i] - firstX;
      const dy = ys[i] - firstY;
      x += dx;
      y += dy;
      xx += dx * dx;
      yy += dy * dy;
      xy += dx * dy;
    }
    this.#sums = [x, y, xx, yy, xy].map((sum, at) => sum + this.#sums[at]);
    this.count += xs.length;
  }

  /** `null` if either series is constant. */
  get r(): number | null {
    const [x, y, xx, yy, xy] = this.#sums;
    const spread = Math.sqrt(xx - (x * x) / this.count) * Math.sqrt(yy - (y * y) / this.count);
    return spread > 0 ? Math.max(-1, Math.min(1, (xy - (x * y) / this.count) / spread)) : null;
  }
}
