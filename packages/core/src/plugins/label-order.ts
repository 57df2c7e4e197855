import { PluginError } from '../errors';
import { takeRows } from '../input/input';
import type { Points } from '../input/points';

type Field = number[] | Points;

/** A model's per-cluster fields, with the plugin's cluster `ownLabels[c]` in place c. Clusters without rows come last. */
export function inLabelOrder(
  id: string,
  model: object,
  perCluster: readonly string[],
  ownLabels: readonly number[],
): Record<string, Field> {
  const fields = perCluster.map((name): [string, Field] => [name, Reflect.get(model, name)]);
  const reordered = ([name, field]: [string, Field]) => {
    const count = Object(field).rows ?? Object(field).length;
    if (!ownLabels.every((label) => label < count)) {
      throw new PluginError(
        `${id}: ${name} is declared in perCluster, so it needs one entry for each label.`,
      );
    }
    const order = [...new Set([...ownLabels, ...Array(count).keys()])];
    return [name, 'rows' in field ? takeRows(field, order) : field.map((_, at) => field[order[at]])];
  };
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined).map(reordered));
}
