import type { Race } from './race';
import { type Job, type Report, run } from './run';

/** Each contestant repeats its work this often, or until this many seconds are used. */
const REPEATS = { runs: 4, seconds: 3 };
/** A first call is the median of three processes, if it takes less than this many seconds. */
const QUICK = 0.75;

export const header = [
  'Work',
  'First call, s (warm)',
  'Peer',
  'Peer warm, s',
  'Ratio (warm)',
  'Peak MB, ours / peer',
];

const best = ({ seconds }: Report) => Math.min(...seconds);
const rounded = (value: number) => Number(value.toPrecision(value < 10 ? 2 : 3));
const peak = ({ status }: Report) => Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024) || '?';

function agrees({ tolerance = 1e-9, better }: Race, ours: number[], theirs: number[]): boolean {
  const shortfall = (gap: number) => (better === 'lower' ? gap : better === 'higher' ? -gap : Math.abs(gap));
  const isClose = (value: number, i: number) =>
    shortfall(value - theirs[i]) <= tolerance * Math.abs(theirs[i]);
  return ours.length === theirs.length && ours.every(isClose);
}

function titleOf({ title, rows, columns, data, threads }: Race): string {
  const size = data === 'labels' ? 'labels' : `x ${columns.toLocaleString('en')}`;
  return `${title}; ${rows.toLocaleString('en')} ${size}${threads ? '; one thread' : ''}`;
}

/** Runs a race whose data has been written, and returns its cells. A result that differs fails the process. */
export function tableRow(
  race: Omit<Job, 'runtime' | 'runs' | 'seconds'>,
  peers: string,
  isAlone?: boolean,
): string[] {
  const enter = (runtime: Job['runtime'], changes?: Partial<Job>) =>
    run({ ...race, ...REPEATS, runtime, ...changes }, peers);
  const cells = [titleOf(race), '', race.peer?.name ?? 'none', '', '', ''];
  let isOurTurn = false;
  try {
    if (race.preparation) enter('python', { work: race.preparation, runs: 1 });
    isOurTurn = true;
    const ours = enter('ours');
    const others = ours.seconds[0] < QUICK ? [enter('ours', { runs: 1 }), enter('ours', { runs: 1 })] : [];
    const first = [ours, ...others].map(({ seconds }) => seconds[0]).sort((a, b) => a - b)[others.length / 2];
    const both = (text: (seconds: number) => string, mark = '') =>
      mark + text(first) + mark + (ours.seconds.length > 1 ? ` (${text(best(ours))})` : '');
    isOurTurn = false;
    cells[1] = both((seconds) => `${rounded(seconds)}`);
    cells[5] = `${peak(ours)}`;
    if (!race.peer || isAlone) return cells;

    const peer = enter(race.peer.runtime);
    cells[3] = `${rounded(best(peer))}`;
    cells[4] = both((seconds) => `${rounded(best(peer) / seconds)}x`, '**');
    cells[5] += ` / ${peak(peer)}`;
    if (race.better === 'higher') cells[0] += `: ${ours.result.map((x) => x.toFixed(3)).join(', ')}`;
    if (race.better === 'higher') cells[2] += `: ${peer.result.map((x) => x.toFixed(3)).join(', ')}`;
    if (!agrees(race, ours.result, peer.result)) {
      console.error(`${race.title}: we got ${ours.result}, and ${race.peer.name} got ${peer.result}`);
      process.exitCode = 1;
      cells[4] += ', RESULTS DIFFER';
    }
  } catch (error) {
    if (isOurTurn) throw error;
    cells[3] = `skipped: ${(error as Error).message.split('\n')[0].slice(0, 80)}`;
  }
  return cells;
}
