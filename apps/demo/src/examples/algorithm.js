import { defineAlgorithm, withDistances } from 'clusterlens';

// Each new centre is the row farthest from all the centres so far.
export const farthestFirst = defineAlgorithm({
  id: 'farthestFirst',
  title: 'Farthest first',
  distances: 'any',
  options: {
    start: {
      type: 'choice',
      choices: ['random', 'first'],
      default: 'random',
      description: 'The first centre',
    },
  },
  fit(points, { k, distance, start }, { random }) {
    const labels = new Int32Array(points.rows);
    const nearest = new Float64Array(points.rows).fill(Infinity);
    let centre = start === 'random' ? random.integer(points.rows) : 0;
    withDistances(points, distance, (distances) => {
      for (let label = 0; label < k; label++) {
        distances.row(centre).forEach((gap, row) => {
          if (gap < nearest[row]) [nearest[row], labels[row]] = [gap, label];
        });
        centre = nearest.indexOf(nearest.reduce((a, b) => Math.max(a, b)));
      }
    });
    return { labels };
  },
});
