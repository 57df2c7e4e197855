// What the other clusterlens packages need from this one. It may change in any release.
export { checkClusterNames } from './names';
