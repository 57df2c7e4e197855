export * from './lists';
export { type LatentSemanticState, latentSemantic } from './texts/latent-semantic';
export { type TfIdfState, tfIdf } from './texts/tf-idf';
export { type UmapState, umap } from './umap';
