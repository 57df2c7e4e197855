import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const environments = {
  python: {
    program: 'python',
    packages: [
      'python=3.13',
      'scikit-learn',
      'fastcluster',
      'kmedoids',
      'pandas',
      'pyarrow',
      'pynndescent',
      'umap-learn',
      'python-igraph',
    ],
  },
  r: {
    program: 'Rscript',
    packages: ['r-base=4.3', 'r-cluster', 'r-fpc', 'r-nbclust', 'r-dbscan', 'r-aricode', 'r-jsonlite'],
  },
};

const tried = new Set<string>();

/** The interpreter of a runtime, installed from conda-forge into `folder` if need be. */
export function interpreterOf(runtime: keyof typeof environments, folder: string): string {
  const { program, packages } = environments[runtime];
  const path = join(folder, runtime, 'bin', program);
  if (!existsSync(path) && !tried.has(runtime)) {
    tried.add(runtime);
    console.error(`Installing ${packages.join(' ')}`);
    const words = [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      join(folder, runtime),
      '--channel',
      'conda-forge',
      ...packages,
    ];
    spawnSync('micromamba', words, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
  if (!existsSync(path)) throw new Error(`micromamba is missing, or could not install ${program}`);
  return path;
}
