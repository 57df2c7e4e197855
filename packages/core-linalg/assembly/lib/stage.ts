import { getF64, getI32, rowAt } from './memory';
import { loadPair } from './vectors';

/** Row-major rows in the precision that the user gave them. See src/graph/search/stage.ts. */
@unmanaged
export class Stage {
  values!: usize;
  isFloat32!: i32;
  columns!: i32;
  /** For an angular distance, 3 doubles per row that give it unit length: (value − first − second) × third. Else 0. */
  frames!: usize;
}

export function stagedRow(stage: Stage, slot: i32): usize {
  return stage.values + ((usize(slot) * usize(stage.columns)) << (stage.isFloat32 ? 2 : 3));
}

/** Two rows side by side, in two neighbouring lanes of a panel. `isFloat32` must be a constant. */
function gatherLanes(stage: Stage, isFloat32: bool, a: i32, b: i32, lanes: usize): void {
  const first = stagedRow(stage, a);
  const second = stagedRow(stage, b);
  const columns = stage.columns;
  for (let column = 0, to = lanes; column < columns; column += 2, to += 128) {
    const x = loadPair(first, usize(column), isFloat32);
    const y = loadPair(second, usize(column), isFloat32);
    v128.store(to, i64x2.shuffle(x, y, 0, 2));
    v128.store(to, i64x2.shuffle(x, y, 1, 3), 64);
  }
  if (!stage.frames) return;
  const left = rowAt(stage.frames, a, 3);
  const right = rowAt(stage.frames, b, 3);
  const origins = f64x2(getF64(left, 0), getF64(right, 0));
  const means = f64x2(getF64(left, 1), getF64(right, 1));
  const inverses = f64x2(getF64(left, 2), getF64(right, 2));
  for (let at = lanes, end = rowAt(lanes, columns, 8); at < end; at += 64)
    v128.store(at, f64x2.mul(f64x2.sub(f64x2.sub(v128.load(at), origins), means), inverses));
}

/** Packs the rows in `count` slots as the panels of lib/panel.ts. It may write one column past the last panel. */
export function gatherPanels(stage: Stage, slots: usize, count: i32, panels: usize): void {
  for (let at = 0; at < count; at += 2) {
    const a = getI32(slots, at);
    const b = getI32(slots, min(at + 1, count - 1));
    const lanes = rowAt(panels, at & ~7, stage.columns) + (usize(at & 7) << 3);
    if (stage.isFloat32) gatherLanes(stage, true, a, b, lanes);
    else gatherLanes(stage, false, a, b, lanes);
  }
}
