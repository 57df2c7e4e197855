from race import X, k, labels
from sklearn import cluster, manifold, metrics

STRIDE, NEIGHBOURS = 25, 5


def umap(rows):
    from umap import UMAP  # Importing it takes seconds, which the other race need not pay.

    points = UMAP().fit_transform(rows)
    return lambda: [manifold.trustworthiness(rows[::STRIDE], points[::STRIDE], n_neighbors=NEIGHBOURS)]


def spectral():
    model = cluster.SpectralClustering(k, affinity="nearest_neighbors", eigen_solver="lobpcg", n_jobs=-1, random_state=1)
    found = model.fit_predict(X)
    return lambda: [metrics.adjusted_rand_score(labels, found)]


works = {"umap": lambda: umap(X), "spectral": spectral}
# From 4,096 rows it searches approximately, as it will in the race.
warm_ups = {"umap": lambda: umap(X[:5000])}
