// A meeting measures one range of listed rows against another, and offers each pair to the lists of candidates.
import { listAt, offer, scoreOf, worstScore } from '../lib/candidates';
import { codePanelSize, codeTile, gatherCodes } from '../lib/codes';
import { getF64, getI32, rowAt, setI32 } from '../lib/memory';
import { packedRow, panelDistances } from '../lib/panel';
import { gatherPanels, Stage } from '../lib/stage';

/** How many rows of the right range are packed at a time. As in src/graph/search/scorers.ts. */
const PACKED: i32 = 128;

@unmanaged
class Meetings {
  lists!: usize;
  width!: i32;
  /** If so, both rows of a pair gain, and lists go by row. If not, only the left one, and lists go by place. */
  isMutual!: i32;
  members!: usize;
  /** Four places among the members for each meeting: where its left range starts and ends, then its right one. */
  ranges!: usize;
}

@unmanaged
class Scorer {
  /** Without codes, the staged rows are measured. */
  codes!: usize;
  stage!: usize;
  measure!: i32;
  columns!: i32;
  scratch!: usize;
  doublesPerThread!: i32;
}

// A thread's scratch: a tile of scores, the worst scores on the left and the right, 8 distances, and panels.
const LEFT_WORST: usize = 128;
const RIGHT_WORST: usize = 192;
const DISTANCES: usize = 704;
const PANELS: usize = 768;

function leftList(job: Meetings, place: i32): usize {
  return listAt(job.lists, job.width, job.isMutual ? getI32(job.members, place) : place);
}

/** For two rows of the tile, a bit for each score above its limit. The limits are for the halves of each row. */
function exceeding(scores: usize, a: v128, b: v128, c: v128, d: v128): i32 {
  return i8x16.bitmask(
    i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(i32x4.gt_s(v128.load(scores), a), i32x4.gt_s(v128.load(scores, 16), b)),
      i16x8.narrow_i32x4_s(i32x4.gt_s(v128.load(scores, 32), c), i32x4.gt_s(v128.load(scores, 48), d)),
    ),
  );
}

/** A bit for each score of the tile that may enter the list of its left row. */
function leftGains(scratch: usize): i32 {
  const a = v128.load32_splat(scratch, LEFT_WORST);
  const b = v128.load32_splat(scratch, LEFT_WORST + 4);
  const c = v128.load32_splat(scratch, LEFT_WORST + 8);
  const d = v128.load32_splat(scratch, LEFT_WORST + 12);
  return ~(exceeding(scratch, a, a, b, b) | (exceeding(scratch + 64, c, c, d, d) << 16));
}

function rightGains(scratch: usize, worst: usize): i32 {
  const low = v128.load(worst);
  const high = v128.load(worst, 16);
  return ~(exceeding(scratch, low, high, low, high) | (exceeding(scratch + 64, low, high, low, high) << 16));
}

/** The cells of a tile that are pairs, when it has so many rows and lanes and its first lane is `lead` places on. */
function pairCells(rows: i32, lanes: i32, lead: i32): i32 {
  let cells = 0;
  for (let i = 0; i < rows; i++)
    cells |= (((1 << lanes) - 1) & (-1 << min(8, max(0, i + 1 - lead)))) << (i << 3);
  return cells;
}

/** The worst scores in the scratch may be out of date, which only lets more through. */
function offerTile(
  job: Meetings,
  scratch: usize,
  left: i32,
  rows: i32,
  right: i32,
  lanes: i32,
  worst: usize,
): void {
  let lefts = leftGains(scratch);
  let rights = job.isMutual ? rightGains(scratch, worst) : 0;
  if (!(lefts | rights)) return;
  const cells = pairCells(rows, lanes, right - left);
  const width = job.width;
  const members = job.members;
  for (lefts &= cells; lefts; lefts &= lefts - 1) {
    const cell = ctz(lefts);
    const list = leftList(job, left + (cell >> 3));
    if (offer(list, width, getI32(scratch, cell), getI32(members, right + (cell & 7))))
      setI32(scratch + LEFT_WORST, cell >> 3, worstScore(list, width));
  }
  for (rights &= cells; rights; rights &= rights - 1) {
    const cell = ctz(rights);
    const list = listAt(job.lists, width, getI32(members, right + (cell & 7)));
    if (offer(list, width, getI32(scratch, cell), getI32(members, left + (cell >> 3))))
      setI32(worst, cell & 7, worstScore(list, width));
  }
}

function stagedTile(scorer: Scorer, scratch: usize, lefts: usize, count: i32, panel: usize): void {
  for (let i = 0; i < count; i++) {
    panelDistances(
      scorer.measure,
      packedRow(lefts, i, scorer.columns),
      panel,
      scorer.columns,
      scratch + DISTANCES,
    );
    for (let j = 0; j < 8; j++) setI32(scratch, (i << 3) + j, scoreOf(getF64(scratch + DISTANCES, j)));
  }
}

function meetPacked(
  job: Meetings,
  scorer: Scorer,
  scratch: usize,
  from: i32,
  to: i32,
  right: i32,
  count: i32,
): void {
  const codes = scorer.codes;
  const columns = scorer.columns;
  const panels = scratch + PANELS;
  const lefts = rowAt(panels, PACKED + 8, columns);
  const rightRows = job.members + (usize(right) << 2);
  if (codes) gatherCodes(codes, columns, rightRows, count, panels);
  else gatherPanels(changetype<Stage>(scorer.stage), rightRows, count, panels);
  if (job.isMutual)
    for (let j = 0; j < count; j++)
      setI32(scratch + RIGHT_WORST, j, worstScore(leftList(job, right + j), job.width));
  for (let left = from; left < to; left += 4) {
    const leftRows = job.members + (usize(left) << 2);
    const taken = min(4, to - left);
    if (!codes) gatherPanels(changetype<Stage>(scorer.stage), leftRows, taken, lefts);
    for (let i = 0; i < 4; i++)
      setI32(scratch + LEFT_WORST, i, i < taken ? worstScore(leftList(job, left + i), job.width) : -1);
    for (let j = max(0, left + 1 - right) & ~7; j < count; j += 8) {
      const panel = panels + usize(j >> 3) * codePanelSize(columns);
      // The bytes of the first half of the panel, if none of its rows comes after a left one.
      const unmet: usize = left >= right + j + 3 ? 16 : 0;
      if (!codes) stagedTile(scorer, scratch, lefts, taken, packedRow(panels, j, columns));
      else if (count - j > 4 && !unmet) codeTile(true, codes, columns, leftRows, taken, panel, scratch);
      else codeTile(false, codes, columns, leftRows, taken, panel + unmet, scratch + unmet);
      offerTile(
        job,
        scratch,
        left,
        taken,
        right + j,
        min(8, count - j),
        scratch + RIGHT_WORST + (usize(j) << 2),
      );
    }
  }
}

/** Holds the meetings `from`..`to`. A row on the right meets only those listed before it. */
export function meet(from: i32, to: i32, thread: i32, meetings: usize, scoring: usize): void {
  const job = changetype<Meetings>(meetings);
  const scorer = changetype<Scorer>(scoring);
  const scratch = rowAt(scorer.scratch, thread, scorer.doublesPerThread);
  for (let meeting = from; meeting < to; meeting++) {
    const range = rowAt(job.ranges, meeting, 2);
    const end = getI32(range, 3);
    for (let right = getI32(range, 2); right < end; right += PACKED) {
      const count = min(PACKED, end - right);
      const leftEnd = min(getI32(range, 1), right + count - 1);
      meetPacked(job, scorer, scratch, getI32(range, 0), leftEnd, right, count);
    }
  }
}

/** Offers the members at two places to each other, at a distance that no kernel can measure. */
export function offerPair(meetings: usize, left: i32, right: i32, distance: f64): void {
  const job = changetype<Meetings>(meetings);
  const score = scoreOf(distance);
  for (let side = 0; side <= job.isMutual; side++) {
    const list = leftList(job, side ? right : left);
    if (score <= worstScore(list, job.width))
      offer(list, job.width, score, getI32(job.members, side ? left : right));
  }
}
