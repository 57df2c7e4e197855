import { type ClusterNames, clusterColor, countOf, formatShare, renameClusters } from 'clusterlens';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Verdict } from '../parts/marks';
import { nameOf, type Result } from '../request';
import { messageOf } from '../state/use-task';

const CARDS_AT_ONCE = 20;

interface CardsProps {
  result: Result;
  onList(label: number): void;
  onRename(names: ClusterNames): void;
}

function Card({ result, at, onList, onRename }: CardsProps & { at: number }) {
  const { analysis, words } = result;
  const cluster = analysis.clusters[at];
  const { label, size, share, verdict, texts } = cluster;
  const name = nameOf(result, cluster);
  const [draft, setDraft] = useState(name);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => {
    setDraft(name);
    setRefusal(undefined);
  }, [name, analysis]);

  /** An empty name brings the library's back. */
  function rename() {
    const { [label]: _, ...others } = result.names;
    const typed = draft.replace(/\s+/g, ' ').trim();
    const names = typed ? { ...others, [label]: typed } : others;
    try {
      renameClusters(analysis, names);
    } catch (error) {
      return setRefusal(messageOf(error));
    }
    setRefusal(undefined);
    setDraft(typed || cluster.name);
    if ((typed || cluster.name) !== name) onRename(names);
  }
  return (
    <li class="card padded" style={{ borderLeftColor: clusterColor(label) }}>
      <h3>
        {words.noun} {label} <Verdict verdict={verdict} />
      </h3>
      <textarea
        class="name"
        rows={1}
        aria-label={`Name of ${words.noun.toLowerCase()} ${label}`}
        title="Type a name of your own"
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={rename}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          rename();
        }}
      />
      {refusal && (
        <p class="poor" role="alert">
          {refusal}
        </p>
      )}
      <button type="button" class="link" onClick={() => onList(label)}>
        {countOf(size, 'row')} · {formatShare(share)}
      </button>
      <p>{words.traits[at]}</p>
      {Object.entries({
        Rule: words.rules[at],
        'In other columns': words.profiles[at],
        Typical: texts[0],
      }).map(
        ([title, text]) =>
          text && (
            <p key={title} class="muted">
              <b>{title}:</b> {text}
            </p>
          ),
      )}
    </li>
  );
}

/** Each cluster's name, which can be changed, and what sets it apart. */
export function ClusterCards(props: CardsProps) {
  const { clusters } = props.result.analysis;
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  return (
    <ul class="stack cluster-cards" aria-label="Clusters">
      {clusters.slice(0, shown).map(({ label }, at) => (
        <Card key={label} {...props} at={at} />
      ))}
      {clusters.length > shown && (
        <li>
          <button type="button" onClick={() => setShown(shown + CARDS_AT_ONCE)}>
            Show more of the {countOf(clusters.length - shown, 'other')}
          </button>
        </li>
      )}
    </ul>
  );
}
