import { createRandom } from '@clusterlens/core';
import type { Column, Table } from '@clusterlens/core/tables';
import { IRIS, MTCARS, RUSPINI, US_ARRESTS } from './values';

/** A bundled data set, both as plain rows and as a table. */
export interface Dataset {
  readonly title: string;
  readonly description: string;
  readonly credit: string;
  /** The measurements, for `kmeans` and the like. */
  readonly data: number[][];
  /** The names of the columns of `data`. */
  readonly columns: string[];
  /** The measurements with any row names and classes, for `analyze`. */
  readonly table: Table;
  readonly rowNames?: string[];
  /** The known class of each row. */
  readonly classes?: string[];
  /** The column of `table` that holds `classes`. */
  readonly truth?: string;
}

function dataset<Facts extends Omit<Dataset, 'table'>>(name: string, facts: Facts): Facts & Dataset {
  const { data, columns, rowNames, classes, truth = 'class' } = facts;
  const text = (label: string, values?: string[]): Column[] =>
    values ? [{ name: label, kind: 'text', values }] : [];
  const numbers = columns.map(
    (label, j): Column => ({ name: label, kind: 'number', values: Float64Array.from(data, (row) => row[j]) }),
  );
  return {
    ...facts,
    table: {
      name,
      rows: data.length,
      columns: [...text('name', rowNames), ...numbers, ...text(truth, classes)],
    },
  };
}

const rowsIn = (text: string) =>
  text.split(/; |\n/).map((row) => row.replace(/.*: /, '').split(' ').map(Number));
const namesIn = (text: string) => text.split('\n').map((row) => row.split(':')[0]);
const rounded = (value: number) => Math.round(value * 1000) / 1000;

/** The bundled data sets. Each use makes a fresh copy, so changing one harms nobody else. */
export const datasets = {
  get iris() {
    return dataset('iris', {
      title: 'Iris flowers',
      description: 'Sepals and petals, in centimetres, of 50 flowers from each of three species.',
      credit: "Anderson (1935) and Fisher (1936), as in R's datasets package.",
      columns: ['Sepal.Length', 'Sepal.Width', 'Petal.Length', 'Petal.Width'],
      data: rowsIn(IRIS),
      classes: ['setosa', 'versicolor', 'virginica'].flatMap((species) => Array<string>(50).fill(species)),
      truth: 'Species',
    });
  },
  get mtcars() {
    return dataset('mtcars', {
      title: 'Motor Trend cars',
      description: 'Fuel use, design and performance of 32 cars of 1973–74.',
      credit: "Motor Trend (1974), by way of Henderson and Velleman (1981) and R's datasets package.",
      columns: ['mpg', 'cyl', 'disp', 'hp', 'drat', 'wt', 'qsec', 'vs', 'am', 'gear', 'carb'],
      data: rowsIn(MTCARS),
      rowNames: namesIn(MTCARS),
    });
  },
  get usArrests() {
    return dataset('USArrests', {
      title: 'US arrests',
      description:
        'Arrests per 100,000 residents in the 50 US states in 1973, and the percentage living in towns.',
      credit:
        "World Almanac 1975 and Statistical Abstracts of the United States 1975, by way of McNeil (1977) and R's datasets package.",
      columns: ['Murder', 'Assault', 'UrbanPop', 'Rape'],
      data: rowsIn(US_ARRESTS),
      rowNames: namesIn(US_ARRESTS),
    });
  },
  get ruspini() {
    return dataset('ruspini', {
      title: "Ruspini's points",
      description: '75 points in the plane, in four groups.',
      credit: "Ruspini (1970), as in R's cluster package.",
      columns: ['x', 'y'],
      data: rowsIn(RUSPINI),
    });
  },
  get rings() {
    const random = createRandom(1);
    const classes = Array.from({ length: 600 }, (_, i): string => (i < 200 ? 'inner' : 'outer'));
    const data = classes.map((ring) => {
      const angle = 2 * Math.PI * random.next();
      const radius = (ring === 'inner' ? 1 : 3) + 0.15 * random.normal();
      return [radius * Math.cos(angle), radius * Math.sin(angle)].map(rounded);
    });
    const description = 'One ring inside another, which no method built on centres can separate.';
    return dataset('rings', {
      title: 'Two rings',
      description,
      credit: 'Synthetic.',
      columns: ['x', 'y'],
      data,
      classes,
      truth: 'ring',
    });
  },
  get uniform() {
    const random = createRandom(2);
    const data = Array.from({ length: 500 }, () => [random.next(), random.next()].map(rounded));
    const description = '500 points scattered evenly over a square.';
    return dataset('uniform', {
      title: 'No clusters',
      description,
      credit: 'Synthetic.',
      columns: ['x', 'y'],
      data,
    });
  },
};
