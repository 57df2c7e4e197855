import { BOLD_WIDTH, clipped, textWidth } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import type { Group } from './groups';

/** In pixels. */
export const TAG_HEIGHT = 16;
const WIDEST_TAG = 270;
const RISE = 13;
/** The most that tags may cover of a map. */
const MOST_COVER = 0.16;
/** The share of a cluster's points that its name may hide, where a legend has that name too. */
const MOST_HIDDEN = 0.1;
const MOST_TRIED = 40;
const CROWD_RADIUS = 30;

/** A point of a map, in pixels from its top left. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly group: number;
}

interface Tag extends Spot {
  readonly text: string;
  /** Half its width. */
  readonly half: number;
}

/** The better half of some of a group's points, the most crowded first. Those are on the group even if it is a ring or in pieces. */
function hearts(own: Spot[]): Spot[] {
  const step = Math.ceil(own.length / MOST_TRIED);
  const crowd = ({ x, y }: Spot) =>
    own.reduce(
      (sum, other) => sum + 1 / (1 + ((other.x - x) ** 2 + (other.y - y) ** 2) / CROWD_RADIUS ** 2),
      0,
    );
  const tried = own.filter((_, at) => at % step === 0).map((spot) => ({ spot, crowd: crowd(spot) }));
  return tried
    .sort((a, b) => b.crowd - a.crowd)
    .slice(0, Math.ceil(tried.length / 2))
    .map(({ spot }) => spot);
}

/** The room on a map, and what its tags may say. */
interface TagRoom {
  readonly width: number;
  readonly height: number;
  readonly isNamed: boolean;
  /** Then a number will do, where a name would hide the points. */
  readonly hasLegend: boolean;
}

/** The places for a text above and below some spots, within the map. */
function placesFor(
  whole: string,
  spots: readonly Spot[],
  rises: number[],
  { width, height }: TagRoom,
): Tag[] {
  const text = clipped(whole, Math.min(WIDEST_TAG, 0.45 * width), FONT_SIZE.label);
  const half = Math.max(TAG_HEIGHT, BOLD_WIDTH * textWidth(text, FONT_SIZE.label) + 8) / 2;
  return spots
    .flatMap(({ x, y, group }) =>
      rises.map((rise) => ({ x: Math.max(half, Math.min(width - half, x)), y: y + rise, group, text, half })),
    )
    .filter(({ y }) => Math.abs(y - height / 2) < (height - TAG_HEIGHT) / 2);
}

/** Tags each cluster with its name, or else its number. The largest go first, and no tag covers another. */
export function placeTags(groups: readonly Group[], points: readonly Spot[], map: TagRoom): Tag[] {
  const tags: Tag[] = [];
  let room = MOST_COVER * map.width * map.height;
  const isFree = (tag: Tag) =>
    2 * tag.half * TAG_HEIGHT < room &&
    tags.every(
      ({ x, y, half }) => Math.abs(tag.x - x) > half + tag.half + 2 || Math.abs(tag.y - y) > TAG_HEIGHT + 2,
    );
  const hiddenBy = (tag: Tag) =>
    points.filter(({ x, y }) => Math.abs(tag.x - x) < tag.half && Math.abs(tag.y - y) < TAG_HEIGHT / 2 + 2)
      .length;
  for (const [group, { kind, name, shortName }] of [...groups.entries()].sort(
    ([, a], [, b]) => b.size - a.size,
  )) {
    if (kind !== 'cluster') continue;
    const own = points.filter((point) => point.group === group);
    const spots = hearts(own);
    const mayHide = map.hasLegend ? MOST_HIDDEN * own.length : Infinity;
    const rises = map.hasLegend ? [-RISE, RISE, -2 * RISE, 2 * RISE] : [-RISE, RISE];
    const tag =
      (map.isNamed &&
        placesFor(name, spots, rises, map).find((tag) => isFree(tag) && hiddenBy(tag) <= mayHide)) ||
      ((map.hasLegend || !map.isNamed) && placesFor(shortName, spots, [-RISE, RISE], map).find(isFree));
    if (!tag) continue;
    tags.push(tag);
    room -= 2 * tag.half * TAG_HEIGHT;
  }
  return tags;
}
