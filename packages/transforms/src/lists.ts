import type { Transform } from '@clusterlens/core';
import { latentSemantic } from './texts/latent-semantic';
import { tfIdf } from './texts/tf-idf';
import { umap } from './umap';

/** The built-in transforms. */
export const transforms: readonly Transform[] = [umap, tfIdf, latentSemantic];
