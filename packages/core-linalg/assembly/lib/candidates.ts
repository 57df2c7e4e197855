// A list of candidates is 16 bytes that begin with a lock, then an even number of 64-bit keys in ascending order.
// A key holds a score in its high word, and in its low word twice the row, plus 1 while the entry is new.
// Scores stay below the high word of Infinity, so keys sort as the doubles with the same bits do.
// A list ends up with the lowest keys that it was offered, in whatever order threads offer them.

export function listAt(lists: usize, width: i32, index: i32): usize {
  return lists + usize(index) * (usize(width + 2) << 3);
}

/** The highest score that can still enter. */
export function worstScore(list: usize, width: i32): i32 {
  return load<i32>(list + (usize(width) << 3), 12);
}

/** A score for any distance: the high word of the double, which keeps six digits. */
export function scoreOf(distance: f64): i32 {
  return i32(reinterpret<i64>(abs(distance)) >> 32);
}

function holds(list: usize, end: usize, keys: v128): bool {
  const isNew = i64x2.splat(1);
  let found = i64x2.splat(0);
  for (let at = list; at < end; at += 16)
    found = v128.or(found, i64x2.eq(v128.or(v128.load(at, 16), isNew), keys));
  return v128.any_true(found);
}

/** Inserts a row unless it is there already or too far, and tells if the list may have changed. A pair must always get the same score. */
export function offer(list: usize, width: i32, score: i32, row: i32): bool {
  const key = (i64(score) << 32) | i64((row << 1) | 1);
  const keys = i64x2.splat(key);
  const end = list + (usize(width) << 3);
  if (key >= load<i64>(end, 8) || holds(list, end, keys)) return false;
  while (atomic.xchg<i32>(list, 1)) {}
  if (!holds(list, end, keys)) {
    let before = i64x2.splat(0);
    for (let at = list; at < end; at += 16) {
      const present = v128.load(at, 16);
      v128.store(at, f64x2.pmax(i64x2.shuffle(before, present, 1, 2), f64x2.pmin(present, keys)), 16);
      before = present;
    }
  }
  atomic.store<i32>(list, 0);
  return true;
}
