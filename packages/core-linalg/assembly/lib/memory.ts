// Typed access to arrays that start at a pointer.

export function getF64(array: usize, index: i32): f64 {
  return load<f64>(array + (usize(index) << 3));
}

export function setF64(array: usize, index: i32, value: f64): void {
  store<f64>(array + (usize(index) << 3), value);
}

export function addF64(array: usize, index: i32, value: f64): void {
  setF64(array, index, getF64(array, index) + value);
}

export function getF32(array: usize, index: i32): f32 {
  return load<f32>(array + (usize(index) << 2));
}

export function setF32(array: usize, index: i32, value: f32): void {
  store<f32>(array + (usize(index) << 2), value);
}

export function getI32(array: usize, index: i32): i32 {
  return load<i32>(array + (usize(index) << 2));
}

export function setI32(array: usize, index: i32, value: i32): void {
  store<i32>(array + (usize(index) << 2), value);
}

/** The address of row `row` in a row-major array of doubles. */
export function rowAt(array: usize, row: i32, columns: i32): usize {
  return array + ((usize(row) * usize(columns)) << 3);
}

export function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/**
 * Brings memory into the cache. WebAssembly has no prefetch, but a loop that does nothing else waits for many lines
 * at once. A load may trap, so no compiler drops it.
 */
export function warm(start: usize, bytes: usize): void {
  for (let at = start & ~63; at < start + bytes; at += 64) load<i32>(at);
}
