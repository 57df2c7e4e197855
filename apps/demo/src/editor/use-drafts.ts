import { useEffect, useState } from 'preact/hooks';
import algorithm from '../examples/algorithm.js?raw';
import distance from '../examples/distance.js?raw';
import metric from '../examples/metric.js?raw';
import transform from '../examples/transform.js?raw';

const EXAMPLES = { Algorithm: algorithm, Metric: metric, Distance: distance, Transform: transform };
const STORAGE_KEY = 'clusterlens-plugin-drafts';

type Kind = keyof typeof EXAMPLES;

interface Drafts {
  readonly kind: Kind;
  /** What was typed over each example, and what restoring the example has put aside. */
  readonly code?: Partial<Record<Kind, string>>;
  readonly aside?: Partial<Record<Kind, string>>;
}

/** A browser may refuse storage. The drafts then last as long as the page. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The user's code for each kind of plugin, which this browser keeps. */
export function useDrafts() {
  const [drafts, setDrafts] = useState<Drafts>(
    () =>
      withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? 'null')) ?? { kind: 'Algorithm' },
  );
  useEffect(() => withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(drafts))), [drafts]);
  const { kind } = drafts;
  const code = drafts.code?.[kind] ?? EXAMPLES[kind];
  const own = code === EXAMPLES[kind] ? undefined : code;
  const aside = drafts.aside?.[kind];
  const put = (typed?: string, kept = aside) =>
    setDrafts({ kind, code: { ...drafts.code, [kind]: typed }, aside: { ...drafts.aside, [kind]: kept } });
  return {
    ...{ kind, code },
    kinds: Object.keys(EXAMPLES) as Kind[],
    setKind: (kind: Kind) => setDrafts({ ...drafts, kind }),
    setCode: (typed: string) => typed !== code && put(typed),
    restoreExample: own === undefined ? undefined : () => put(undefined, own),
    bringBack: aside === undefined || aside === code ? undefined : () => put(aside, own),
  };
}
