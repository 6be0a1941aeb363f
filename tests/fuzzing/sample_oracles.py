"""What NumPy says that the longer samples print."""

import numpy as np
from helpers import ROOT
from oracle import splitmix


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


def drag():
    """By bisection, which needs no derivative."""

    def reach(drag):
        place, speed = np.zeros(2), np.array([20.0, 15])
        while True:
            speed = speed + 0.01 * ([0, -9.81] - drag * np.linalg.norm(speed) * speed)
            if place[1] + 0.01 * speed[1] < 0:
                return place[0] - place[1] * speed[0] / speed[1]
            place = place + 0.01 * speed

    low, high = 0, 0.1
    while high - low > 1e-13:
        middle = (low + high) / 2
        low, high = (middle, high) if reach(middle) > 40 else (low, middle)
    return (f"drag {low:f} reach {reach(low):f} \n",)


def attention():
    """A derivative is the imaginary part of the loss after a tiny imaginary step."""
    tokens, shapes = (5 * splitmix(1, 192)).astype(int).reshape(48, 4), [5, 4, 6, 6]

    def softmax(x):
        return np.exp(x) / np.exp(x).sum(-1, keepdims=True)

    def predict(flat, sequences):
        """For each row of weights."""
        square = flat[:, None, :126].reshape(-1, 1, 21, 6)
        words, places, query, key = np.split(square, np.cumsum(shapes[:3]), axis=2)
        x, scores = words[:, 0, sequences] + places, flat[:, 126:].reshape(-1, 1, 6, 5)
        return softmax(softmax(x @ query @ (x @ key).mT / 6**0.5) @ x @ scores)

    def losses(flat):
        chances = predict(flat, tokens).reshape(-1, 192, 5)
        return -np.log(chances[:, np.arange(192), tokens[:, ::-1].ravel()]).mean(1)

    flat = np.concatenate([splitmix(k + 2, n) for k, n in enumerate([30, 24, 36, 36, 30])]) - 0.5
    momentum = scale = 0
    for step in range(1, 61):
        slope = losses(flat + 1e-30j * np.eye(len(flat))).imag / 1e-30
        momentum, scale = 0.9 * momentum + 0.1 * slope, 0.99 * scale + 0.01 * slope**2
        flat -= 0.05 * momentum / (1 - 0.9**step) / (np.sqrt(scale / (1 - 0.99**step)) + 1e-8)
    unseen = np.array([[3, 1, 4, 0], [2, 2, 0, 1]])
    assert (predict(flat[None], unseen)[0].argmax(-1) == unseen[:, ::-1]).all()
    return losses(flat[None])[0], unseen[:, ::-1]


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


def heat():
    plate, steps, change = np.zeros((5, 7)), 0, 1
    plate[0] = 100
    while change > 1e-6:
        new = (plate[:-2, 1:-1] + plate[2:, 1:-1] + plate[1:-1, :-2] + plate[1:-1, 2:]) / 4
        change, steps = abs(new - plate[1:-1, 1:-1]).max(), steps + 1
        plate[1:-1, 1:-1] = new
    return steps, plate


def elimination():
    a = np.array([[0, 2, 1, -1], [3, -1, 2, 4], [1, 5, -2, 0], [2, 0, 1, 1]])
    return np.linalg.solve(a, [3, 23, 5, 9]), np.linalg.det(a)


def mandelbrot():
    c = np.arange(-2, 1, 0.5) + 1j * np.arange(0, 1.25, 0.25)[:, None]
    z, counts = np.zeros_like(c), np.zeros(c.shape)
    for _ in range(50):
        inside = z.real**2 + z.imag**2 <= 4
        z, counts = np.where(inside, z * z + c, z), counts + inside
    return (counts,)


def monte_carlo():
    x, y = splitmix(1, 1_000_000), splitmix(2, 1_000_000)
    share = (x * x + y * y < 1).mean()
    return ([4 * share, 4 * np.sqrt(share * (1 - share) / 1e6)],)


ORACLES = [softmax, xor, kmeans, power_iteration, least_squares]
ORACLES += [heat, elimination, mandelbrot, monte_carlo, drag, attention]
