// Dates and times as text, with every digit that a typed format holds.

const MILLISECONDS_PER_DAY = 86_400_000;

/** `2024-01-31`, from days since 1970. A day beyond any calendar stays a number. */
export const dateText = (days: number): string =>
  new Date(days * MILLISECONDS_PER_DAY).toJSON()?.slice(0, -14) ?? String(days);

/** `08:20:00.125`. The hours of a duration go past 24. `perSecond` is a power of 1,000. */
export function clockText(ticks: bigint, perSecond: bigint): string {
  if (ticks < 0n) return `-${clockText(-ticks, perSecond)}`;
  const seconds = Number(ticks / perSecond);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const fraction = String(perSecond + (ticks % perSecond))
    .slice(1)
    .replace(/(000)+$/, '');
  return parts.map((part) => String(part).padStart(2, '0')).join(':') + (fraction && `.${fraction}`);
}

/** `2024-01-31T08:20:00.125`, from ticks since 1970, with a `Z` if it is in UTC. A local midnight is only its date. */
export function timestampText(ticks: bigint, perSecond: bigint, isUtc: boolean): string {
  const perDay = 86_400n * perSecond;
  const rest = ((ticks % perDay) + perDay) % perDay;
  const date = dateText(Number((ticks - rest) / perDay));
  return rest === 0n && !isUtc ? date : `${date}T${clockText(rest, perSecond)}${isUtc ? 'Z' : ''}`;
}
