import fastcluster
import kmedoids
from race import X, k, labels, other
from sklearn import cluster, decomposition, metrics, mixture


def choose_k():
    fits = [cluster.KMeans(count, n_init=10, random_state=1).fit(X) for count in range(2, 11)]
    for fit in fits:
        for score in (metrics.silhouette_score, metrics.calinski_harabasz_score, metrics.davies_bouldin_score):
            score(X, fit.labels_)
    return [fit.inertia_ for fit in fits]


def pca():
    model = decomposition.PCA(2)
    model.fit_transform(X)
    return model.explained_variance_


def hdbscan():
    found = cluster.HDBSCAN(min_cluster_size=25, n_jobs=-1, copy=True).fit_predict(X)
    return [found.max() + 1, (found < 0).sum()]


works = {
    "chooseK": choose_k,
    "lloyd": lambda: [cluster.KMeans(k, init=X[:k], n_init=1, tol=0, max_iter=1000).fit(X).inertia_],
    "silhouette": lambda: [metrics.silhouette_score(X, labels)],
    "cosineSilhouette": lambda: [metrics.silhouette_score(X, labels, metric="cosine")],
    "ward": lambda: fastcluster.linkage_vector(X, "ward")[-100:, 2],
    "average": lambda: fastcluster.linkage(X, "average")[-100:, 2],
    "single": lambda: fastcluster.linkage_vector(X, "single")[-100:, 2],
    "kmeans": lambda: [cluster.KMeans(k, n_init=10, random_state=1).fit(X).inertia_],
    "centroidIndices": lambda: [metrics.calinski_harabasz_score(X, labels), metrics.davies_bouldin_score(X, labels)],
    "pca": pca,
    "kmedoids": lambda: [kmedoids.fasterpam(metrics.pairwise_distances(X), k, random_state=1).loss],
    "mixture": lambda: [-len(X) * mixture.GaussianMixture(k, n_init=3, random_state=1).fit(X).score(X)],
    "hdbscan": hdbscan,
    "ari": lambda: [metrics.adjusted_rand_score(labels, other)],
    "ami": lambda: [metrics.adjusted_mutual_info_score(labels, other)],
}
