"""What NumPy says that the samples of the data layer print."""

import numpy as np
from helpers import ROOT


def softmax():
    scores = np.array([[2, 1, 0.1], [800, 803, 801]])
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True), scores.argmax(1)


def xor():
    x, y = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])
    w1, b1 = np.sin(np.arange(1, 9)).reshape(2, 4), np.zeros(4)
    w2, b2 = np.cos(np.arange(4)).reshape(4, 1), np.zeros(1)
    for _ in range(2001):
        hidden = np.tanh(x @ w1 + b1)
        output = 1 / (1 + np.exp(-(hidden @ w2 + b2)))
        blame = (output - y) @ w2.T * (1 - hidden**2)
        w2, b2 = w2 - 0.1 * hidden.T @ (output - y), b2 - 0.1 * (output - y).sum(0)
        w1, b1 = w1 - 0.1 * x.T @ blame, b1 - 0.1 * blame.sum(0)
    assert (output.round() == y).all()
    return (output,)


def kmeans():
    points = [[1, 1], [1.5, 2], [2, 1], [8, 8], [9, 9.5], [8.5, 7], [1, 9], [2, 8], [0.5, 8.5]]
    points, centres = np.array(points), np.array([[0.0, 0], [4, 3], [3, 5]])
    for _ in range(10):
        labels = np.linalg.norm(points[:, None] - centres, axis=2).argmin(1)
        for k in set(labels):
            centres[k] = points[labels == k].mean(0)
    return centres, labels


def power_iteration():
    values, vectors = np.linalg.eigh([[4, 1, 2], [1, 3, 0], [2, 0, 5]])
    return values[-1], abs(vectors[:, -1])


def least_squares():
    table = np.load(ROOT / "samples" / "least_squares.npy")
    inputs = np.column_stack([table[:, :2], np.ones(len(table))])
    fit, squares, *_ = np.linalg.lstsq(inputs, table[:, 2])
    return fit, np.sqrt(squares[0] / len(table))


ORACLES = [softmax, xor, kmeans, power_iteration, least_squares]
