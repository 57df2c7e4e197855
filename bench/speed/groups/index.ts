import type { Group } from '../race';
import { files } from './files';
import { graphs } from './graphs';
import { maps } from './maps';
import { narrow } from './narrow';
import { shapes } from './shapes';
import { wide } from './wide';

/** Every group, in the order of the tables' rows. */
export const groups: readonly Group[] = [narrow, files, wide, graphs, maps, shapes];
