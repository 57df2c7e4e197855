import igraph
import numpy as np
from pynndescent import NNDescent
from race import X, labels
from scipy import sparse
from sklearn import metrics
from sklearn.neighbors import NearestNeighbors

STRIDE, NEIGHBOURS = 200, 15


def nearest(rows):
    # Each row finds itself first.
    return NNDescent(rows, n_neighbors=NEIGHBOURS + 1, n_jobs=-1, random_state=1).neighbor_graph[0][:, 1:]


def recall(found):
    truth = NearestNeighbors(n_neighbors=NEIGHBOURS + 1).fit(X).kneighbors(X[::STRIDE], return_distance=False)
    return np.mean([np.isin(own, true).mean() for own, true in zip(found[::STRIDE], truth)])


def neighbours():
    found = nearest(X)
    return lambda: [recall(found)]


def leiden():
    found = nearest(X)
    links = sparse.csr_matrix((np.ones(found.size), found.ravel(), np.arange(0, found.size + 1, NEIGHBOURS)), (len(X),) * 2)
    edges = np.transpose(sparse.triu(links + links.T).nonzero())
    communities = igraph.Graph(len(X), edges).community_leiden("modularity").membership
    return lambda: [metrics.adjusted_rand_score(labels, communities)]


works = {"neighbours": neighbours, "leiden": leiden}
warm_ups = dict.fromkeys(works, lambda: nearest(X[:5000]))
