import { DISTINCT_COLORS } from '../look/palette';
import { BOLD_WIDTH, clipped, textWidth } from '../look/text';
import { FONT_SIZE } from '../look/theme';
import type { Group } from './groups';

/** In pixels. */
export const TAG_HEIGHT = 16;
const WIDEST_TAG = 190;
const RISE = 13;
/** The most that tags may cover of a map. */
const MOST_COVER = 0.16;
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

/** Tags each cluster with its name, or else its number. The largest go first, and no tag covers another. */
export function placeTags(
  groups: readonly Group[],
  points: readonly Spot[],
  { width, height, isNamed }: { width: number; height: number; isNamed: boolean },
): Tag[] {
  const tags: Tag[] = [];
  let room = MOST_COVER * width * height;
  const isFree = (tag: Tag) =>
    Math.abs(tag.y - height / 2) < (height - TAG_HEIGHT) / 2 &&
    tags.every(
      ({ x, y, half }) => Math.abs(tag.x - x) > half + tag.half + 2 || Math.abs(tag.y - y) > TAG_HEIGHT + 2,
    );
  for (const [group, { kind, name, shortName }] of [...groups.entries()].sort(
    ([, a], [, b]) => b.size - a.size,
  )) {
    if (kind !== 'cluster') continue;
    const spots = hearts(points.filter((point) => point.group === group));
    const texts =
      isNamed && groups.length > DISTINCT_COLORS ? [name] : isNamed ? [name, shortName] : [shortName];
    const tried = texts.flatMap((whole) => {
      const text = clipped(whole, Math.min(WIDEST_TAG, width / 2), FONT_SIZE.label);
      const half = Math.max(TAG_HEIGHT, BOLD_WIDTH * textWidth(text, FONT_SIZE.label) + 8) / 2;
      return spots.flatMap(({ x, y }) =>
        [-RISE, RISE].map((rise) => ({
          x: Math.max(half, Math.min(width - half, x)),
          y: y + rise,
          group,
          text,
          half,
        })),
      );
    });
    const tag = tried.find((tag) => 2 * tag.half * TAG_HEIGHT < room && isFree(tag));
    if (!tag) continue;
    tags.push(tag);
    room -= 2 * tag.half * TAG_HEIGHT;
  }
  return tags;
}
