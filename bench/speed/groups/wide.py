from race import X, k
from sklearn import cluster, decomposition


def pca():
    model = decomposition.PCA(50)
    model.fit_transform(X)
    return model.explained_variance_


works = {
    "wideLloyd": lambda: [cluster.KMeans(k, init=X[:k], n_init=1, tol=0, max_iter=20).fit(X).inertia_],
    "widePca": pca,
}
