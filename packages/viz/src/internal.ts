// What the other clusterlens packages need from this one. It may change in any release.

export { capitalized } from './look/text';
export { escapeMarkup } from './render/markup';
export { joinedLongitudes } from './summaries/longitudes';
