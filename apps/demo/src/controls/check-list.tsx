interface CheckListProps {
  label: string;
  items: readonly { id: string; title: string; note?: string; description?: string }[];
  /** Undefined while the library is yet to choose. Every box that is not `ruledOut` is then half ticked. */
  checked: readonly string[] | undefined;
  ruledOut?: readonly string[];
  /** Why it does not apply. This disables it. */
  reason?: string;
  onToggle(id: string, isWanted: boolean): void;
  /** Hands the choice back to the library. */
  onReset?: false | (() => void);
}

/** `list` with `id` at its end, or without it. */
export const toggled = (list: readonly string[] = [], id: string, isWanted: boolean): string[] => [
  ...list.filter((other) => other !== id),
  ...(isWanted ? [id] : []),
];

/** A list of checkboxes that folds away. */
export function CheckList({ label, items, checked, ruledOut, reason, onToggle, onReset }: CheckListProps) {
  const chosen = new Set(checked);
  return (
    <details class="check-list">
      <summary>
        {label}
        <span class="muted">
          {reason ? 'does not apply' : checked ? `${chosen.size} of ${items.length}` : 'auto'}
        </span>
      </summary>
      {reason && <small>{reason}</small>}
      <fieldset aria-label={label} disabled={Boolean(reason)}>
        {items.map(({ id, title, note, description }) => {
          const isOpen = !checked && !ruledOut?.includes(id);
          return (
            <label key={id} title={description}>
              <input
                type="checkbox"
                checked={chosen.has(id)}
                indeterminate={isOpen}
                onChange={() => onToggle(id, !isOpen && !chosen.has(id))}
              />
              <span>
                {title} {note && <small>{note}</small>}
              </span>
            </label>
          );
        })}
      </fieldset>
      {onReset && (
        <button type="button" class="link" onClick={onReset}>
          Choose automatically
        </button>
      )}
    </details>
  );
}
