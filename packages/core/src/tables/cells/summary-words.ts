import type { Cell } from '../grid';

const TOTAL = '(?:grand |sub-?)?totals?|sum|summe|zwischensumme|gesamt|overall';
const STATISTIC = 'average|avg|mean|median|st(?:an)?d(?:ard)?\\.? ?dev(?:iation)?';
const LABEL = new RegExp(`^(?:${TOTAL}|${STATISTIC})\\s*(?:[:(].*)?$`, 'i');
const MENTION = new RegExp(`\\b(?:${TOTAL})\\b`, 'i');
const LONGEST_LABEL = 60;
const STATISTIC_OR_NAME = /^(?:min(?:imum)?|max(?:imum)?|count|n|sd|std|variance)\s*:?$/i;

/** Whether a cell labels a summary of other rows, as "Mean" and "Total (600 customers)" do. */
export const isSummaryLabel = (cell: Cell): boolean => LABEL.test(String(cell).trim());

/** Whether a cell such as "Max" labels a summary if it stands with others, and may be a name if not. */
export const mayBeSummaryLabel = (cell: Cell): boolean => STATISTIC_OR_NAME.test(String(cell).trim());

/** Whether a short text has a word for a total in it, as "North Total" has, but also "Total Recall". */
export const mentionsTotal = (text: string): boolean => text.length <= LONGEST_LABEL && MENTION.test(text);
