import { formatNumber, indicesBelow } from '@clusterlens/core';
import { contrastOf, mostTelling } from '../columns/contrast';
import { countBelow, type Variable } from '../columns/variable';
import type { Condition, Rule } from '../results';
import { HELD_OUT, type Sample, trainingPart } from '../sample';
import { type Cut, passing } from './cuts';
import { searchRule } from './search';

/** A rule is made from this many of the cluster's most telling columns. */
const MOST_COLUMNS = 20;
/** A rule must close this share of the gap between chance and perfect precision. */
const BETTER_THAN_CHANCE = 0.1;

function conditionOf({ variable, first, codes = [], threshold = 0 }: Cut): Condition {
  const column = variable.name;
  if (variable.kind === 'number') return { column, operator: first > 0 ? '>=' : '<', value: threshold };
  const inside = variable.levels.filter((_, code) => codes.includes(code));
  const outside = variable.levels.filter((_, code) => !codes.includes(code));
  return outside.length < inside.length
    ? { column, operator: 'not in', values: outside }
    : { column, operator: 'in', values: inside };
}

function textOf(condition: Condition, _: number, all: readonly Condition[]): string {
  const { column, operator } = condition;
  if ('values' in condition) {
    const { values } = condition;
    // Without brackets, the "and" before the next condition would seem to bind first.
    const choices = values.length > 1 && all.length > 1 ? `(${values.join(' or ')})` : values.join(' or ');
    if (operator === 'in') return `${column} is ${choices}`;
    return `${column} is ${values.length > 1 ? 'neither' : 'not'} ${values.join(' nor ')}`;
  }
  const digits = condition.value.toExponential().replace(/e.*|\D/g, '').length;
  return `${column} ${operator === '<' ? '<' : '≥'} ${formatNumber(condition.value, digits)}`;
}

/** Each cluster's rule. A third of the rows take no part in choosing its columns and thresholds, and measure it. */
export function rulesOf(variables: readonly Variable[], sample: Sample): (Rule | null)[] {
  const { starts, weights } = sample;
  const training = trainingPart(sample);
  const isHeldOut = (at: number) => training.weights[at] === 0;
  const places = indicesBelow(weights.length);
  const [fitted, heldOut] = [places.filter((at) => !isHeldOut(at)), places.filter(isHeldOut)];
  const contrasts = variables.map((variable) => contrastOf(variable, training));

  return Array.from(starts.subarray(1), (end, cluster) => {
    const start = starts[cluster];
    const own = (rows: Int32Array) => rows.subarray(countBelow(rows, start), countBelow(rows, end));
    const massOf = (rows: Int32Array) => rows.reduce((sum, at) => sum + weights[at], 0);
    const tested = own(heldOut);
    const candidates = mostTelling(contrasts, cluster, MOST_COLUMNS).map(({ variable }) => variable);
    if (candidates.length === 0 || end - start < HELD_OUT) return null;
    const cuts = searchRule(candidates, fitted, { start, end, weights, offset: massOf(own(fitted)) });

    const passed = cuts.reduce(passing, heldOut);
    const hits = massOf(own(passed));
    const [precision, chance] = [hits / massOf(passed), massOf(tested) / massOf(heldOut)];
    if (!(precision - chance > BETTER_THAN_CHANCE * (1 - chance))) return null;
    const conditions = cuts.map(conditionOf);
    const text = conditions.map(textOf).join(' and ');
    return { text, conditions, precision, recall: hits / massOf(tested), testRows: tested.length };
  });
}
