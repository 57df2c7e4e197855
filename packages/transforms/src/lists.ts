import type { Transform } from '@clusterlens/core';
import { logTransform } from './columns/log';
import { logTails } from './columns/log-tails';
import { pickColumns } from './columns/pick';
import { rankTransform } from './columns/rank';
import { yeoJohnson } from './columns/yeo-johnson';
import { gowerTransform } from './gower';
import { impute } from './imputation/impute';
import { oneHot } from './one-hot';
import { pcaTransform } from './pca';
import { rangeScaling, robustScaling, standardScaling } from './scalings';
import { latentSemantic } from './texts/latent-semantic';
import { tfIdf } from './texts/tf-idf';
import { umap } from './umap';

/** The built-in transforms. */
export const transforms: readonly Transform[] = [
  standardScaling,
  robustScaling,
  rangeScaling,
  logTransform,
  logTails,
  yeoJohnson,
  rankTransform,
  impute,
  pickColumns,
  oneHot,
  gowerTransform,
  pcaTransform,
  umap,
  tfIdf,
  latentSemantic,
];
