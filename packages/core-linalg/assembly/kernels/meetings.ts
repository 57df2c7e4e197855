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

/** For two rows of the tile, a bit for each score that is too high for both lists. */
function tooFar(scratch: usize, row: usize, rightWorst: usize): i32 {
  const scores = scratch + (row << 5);
  const low = v128.load(rightWorst);
  const high = v128.load(rightWorst, 16);
  const first = v128.load32_splat(scratch + (row << 2), LEFT_WORST);
  const second = v128.load32_splat(scratch + (row << 2), LEFT_WORST + 4);
  return i8x16.bitmask(
    i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(
        i32x4.gt_s(v128.load(scores), i32x4.max_s(first, low)),
        i32x4.gt_s(v128.load(scores, 16), i32x4.max_s(first, high)),
      ),
      i16x8.narrow_i32x4_s(
        i32x4.gt_s(v128.load(scores, 32), i32x4.max_s(second, low)),
        i32x4.gt_s(v128.load(scores, 48), i32x4.max_s(second, high)),
      ),
    ),
  );
}

/** The worst scores in the scratch may be out of date, which only lets more through. */
function offerTile(job: Meetings, scratch: usize, left: i32, right: i32, rightWorst: usize): void {
  const width = job.width;
  for (
    let near = ~(tooFar(scratch, 0, rightWorst) | (tooFar(scratch, 2, rightWorst) << 16));
    near;
    near &= near - 1
  ) {
    const cell = ctz(near);
    const i = cell >> 3;
    const j = cell & 7;
    if (getI32(scratch + LEFT_WORST, i) < 0 || getI32(rightWorst, j) === -2) continue;
    if (job.isMutual && left + i >= right + j) continue;
    const score = getI32(scratch, cell);
    const other = getI32(job.members, right + j);
    if (score <= getI32(scratch + LEFT_WORST, i)) {
      const list = leftList(job, left + i);
      offer(list, width, score, other);
      setI32(scratch + LEFT_WORST, i, worstScore(list, width));
    }
    if (score <= getI32(rightWorst, j)) {
      const list = listAt(job.lists, width, other);
      offer(list, width, score, getI32(job.members, left + i));
      setI32(rightWorst, j, worstScore(list, width));
    }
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
  // −1 is a row that gains nothing, and −2 a lane without a row.
  for (let j = 0; j < ((count + 7) & ~7); j++) {
    const worst = j >= count ? -2 : job.isMutual ? worstScore(leftList(job, right + j), job.width) : -1;
    setI32(scratch + RIGHT_WORST, j, worst);
  }
  for (let left = from; left < to; left += 4) {
    const leftRows = job.members + (usize(left) << 2);
    const taken = min(4, to - left);
    if (!codes) gatherPanels(changetype<Stage>(scorer.stage), leftRows, taken, lefts);
    for (let i = 0; i < 4; i++)
      setI32(scratch + LEFT_WORST, i, i < taken ? worstScore(leftList(job, left + i), job.width) : -2);
    for (let j = job.isMutual ? max(0, left + 1 - right) & ~7 : 0; j < count; j += 8) {
      if (codes)
        codeTile(codes, columns, leftRows, taken, panels + usize(j >> 3) * codePanelSize(columns), scratch);
      else stagedTile(scorer, scratch, lefts, taken, packedRow(panels, j, columns));
      offerTile(job, scratch, left, right + j, scratch + RIGHT_WORST + (usize(j) << 2));
    }
  }
}

/** Holds the meetings `from`..`to`. In a mutual one, a row on the right meets only those listed before it. */
export function meet(from: i32, to: i32, thread: i32, meetings: usize, scoring: usize): void {
  const job = changetype<Meetings>(meetings);
  const scorer = changetype<Scorer>(scoring);
  const scratch = rowAt(scorer.scratch, thread, scorer.doublesPerThread);
  for (let meeting = from; meeting < to; meeting++) {
    const range = rowAt(job.ranges, meeting, 2);
    const end = getI32(range, 3);
    for (let right = getI32(range, 2); right < end; right += PACKED) {
      const count = min(PACKED, end - right);
      const leftEnd = job.isMutual ? min(getI32(range, 1), right + count - 1) : getI32(range, 1);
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
