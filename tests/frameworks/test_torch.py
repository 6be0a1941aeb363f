"""`torch.compile(..., backend="toyc")`, judged by PyTorch's eager mode."""

import copy

import pytest
import torch
import transformers
from torch import nn
from torch.nn import functional as F
from torch.testing import assert_close

import toyc


@pytest.fixture(autouse=True)
def _fresh():
    torch._dynamo.reset()
    torch.manual_seed(0)


def compiled(function, dynamic=None, **options):
    return torch.compile(function, backend="toyc", fullgraph=True, dynamic=dynamic, options=options)


def mlp():
    layers = nn.Linear(20, 32), nn.ReLU(), nn.Linear(32, 32), nn.GELU(), nn.Linear(32, 5)
    return nn.Sequential(*layers), lambda n: torch.randn(n, 20)


def cnn():
    network = nn.Sequential(
        nn.Conv2d(3, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2),
        nn.Conv2d(8, 6, 3, stride=2, padding=1), nn.BatchNorm2d(6), nn.ReLU(),
        nn.MaxPool2d(3, 2, 1), nn.Flatten(), nn.Dropout(0.3), nn.Linear(24, 5),
    )  # fmt: skip
    return network, lambda n: torch.randn(n, 3, 16, 16)


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.words, self.places = nn.Embedding(30, 16, padding_idx=0), nn.Embedding(12, 16)
        self.layer = nn.TransformerEncoderLayer(16, 2, 32, dropout=0.1, batch_first=True)
        self.scores = nn.Linear(16, 5)

    def forward(self, tokens):
        x = self.words(tokens) + self.places(torch.arange(tokens.shape[1]))
        return self.scores(self.layer(x).mean(1))


def transformer():
    return Transformer(), lambda n: torch.randint(30, (n, n + 1))


@pytest.mark.parametrize("sizes", [(6, 6, 6), (6, 4, 7)], ids=["known", "unknown"])
@pytest.mark.parametrize("make", [mlp, cnn, transformer])
def test_training_has_pytorchs_gradients(make, sizes):
    theirs, batch = make()
    ours = copy.deepcopy(theirs)

    def loss(network, x, labels):
        return F.cross_entropy(network(x), labels)

    ways = [(theirs, loss), (ours, compiled(loss, dynamic=len(set(sizes)) > 1))]
    for step, size in enumerate(sizes):
        x, labels, losses = batch(size), torch.randint(5, (size,)), []
        for network, function in ways:
            torch.manual_seed(step)
            network.zero_grad()
            losses.append(function(network, x, labels))
            losses[-1].backward()
            torch.optim.SGD(network.parameters(), 0.1).step()
        assert_close(losses[1], losses[0])
        for a, b in zip(ours.parameters(), theirs.parameters(), strict=True):
            assert_close(a.grad, b.grad, rtol=1e-3, atol=2e-5)
    assert_close(ours.state_dict(), theirs.state_dict(), rtol=1e-3, atol=2e-5)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda: nn.Conv1d(4, 2, 4, stride=3, padding=5),
        lambda: nn.Conv2d(4, 2, (3, 2), stride=(2, 1), padding=(0, 2), dilation=(1, 3)),
        lambda: nn.Conv3d(4, 2, 2, stride=2, bias=False),
        lambda: nn.Conv2d(4, 8, 3, stride=2, padding=1, groups=2),
        lambda: nn.ConvTranspose2d(4, 2, 3, stride=2, padding=1, output_padding=1),
        lambda: nn.ConvTranspose2d(4, 6, (2, 5), stride=(4, 3), dilation=(1, 2), groups=2),
        lambda: nn.Conv2d(4, 3, (1, 4), stride=(3, 4)),
        lambda: nn.Conv3d(4, 3, (5, 5, 1), stride=(2, 1, 4), dilation=(2, 1, 1)),
        lambda: nn.AvgPool2d(3, 2, 1, count_include_pad=False),
        lambda: nn.AdaptiveAvgPool2d((3, 2)),
        lambda: nn.GroupNorm(2, 4),
    ],
)
def test_the_gradients_of_a_layer(make, dynamic):
    layer = make()
    rank = {nn.Conv1d: 1, nn.Conv3d: 3}.get(type(layer), 2)
    x = torch.randn(3, 4, *(10, 7, 5)[:rank], requires_grad=True)
    ways = compiled(layer, dynamic), layer
    found = [torch.autograd.grad(f(x).square().sum(), [x, *layer.parameters()]) for f in ways]
    assert_close(*found, rtol=1e-4, atol=1e-4)


@torch.no_grad()
def test_a_transposed_convolution_keeps_its_channels_last():
    layer = nn.ConvTranspose2d(4, 3, 4, stride=2, padding=1)
    x = torch.randn(2, 5, 6, 4).permute(0, 3, 1, 2)
    assert_close(compiled(layer)(x), layer(x), check_stride=True)


@pytest.mark.parametrize("norm_first", [False, True])
@torch.no_grad()
def test_pytorchs_fused_layers_take_masks(norm_first):
    layer = nn.TransformerEncoderLayer(8, 2, 16, 0, "gelu", batch_first=True, norm_first=norm_first)
    x, unused = torch.randn(3, 5, 8), torch.arange(5) > torch.tensor([[4], [2], [3]])
    later = torch.ones(5, 5, dtype=torch.bool).triu(1)

    def function(x):
        weights = layer.self_attn(x, x, x, key_padding_mask=unused)[1]
        return layer(x, later), layer(x, src_key_padding_mask=unused), weights

    layer.eval()
    assert_close(compiled(function)(x), function(x))


@pytest.mark.parametrize("make", [mlp, cnn, transformer])
@torch.no_grad()
def test_inference_compiles_once_more_for_other_sizes(make):
    (network, batch), graphs = make(), []
    ours = compiled(network.eval(), graphs=graphs)
    for x in map(batch, (3, 5, 8, 2)):
        assert_close(ours(x), network(x), rtol=1e-4, atol=1e-5)
    assert [each.kind for each in graphs] == ["inference"] * 2


def matrix():
    return torch.randn(6, 8)


def places():
    return torch.randint(8, (6, 3))


def put(x, where, values):
    x = x.clone()
    x[where] = values
    return x


FUNCTIONS = {
    "cumsum": lambda x, i: x.cumsum(1),
    "cumprod": lambda x, i: x.cumprod(0),
    "sort": lambda x, i: x.sort(1, descending=True),
    "argsort with ties": lambda x, i: i.argsort(dim=0, stable=True),
    "sort with NaN": lambda x, i: (x.sqrt().sort(1)[1], x.sqrt().sort(0, descending=True)[1]),
    "reshapes": lambda x, i: (x.t().reshape(-1, x.shape[0] // 2, 2) + 1).reshape(x.shape) * 2,
    "topk": lambda x, i: x.topk(3),
    "scatter_add": lambda x, i: x.scatter_add(1, i, x[:, :3]),
    "scatter_reduce": lambda x, i: x.scatter_reduce(1, i, x[:, :3], "amax"),
    "index_put": lambda x, i: x.index_put((i[:, 0] % 6,), x[0], accumulate=True),
    "index_put, later axes": lambda x, i: (
        put(x, (slice(None), i[:2] - 8), x[:, :1, None]),
        put(x.view(-1, 2, 4), (i % 6, slice(None), i[0] % 4), x[0, :2]),
        put(x, x > 0, 0.5),
    ),
    "scatter into a number": lambda x, i: x[0, 0].scatter_add(0, i[0, 0] * 0, x[1, 1]),
    "index_add": lambda x, i: x.index_add(1, i[:, 0], x[:, :6]),
    "gather": lambda x, i: x.gather(1, i),
    "subscripts": lambda x, i: x[:, i[0]] + x[-1, -3:],
    "views": lambda x, i: ((x + 1).t(), (x * 2)[1:, ::2], x.t(), x[2], (x - 1).split(4, 1)),
    "sizes": lambda x, i: (x.shape[0] * 2, torch.cat([x, x]) / x.shape[1], None),
    "more sizes": lambda x, i: x[: min(x.shape) % 4] * x.numel() ** 0.5,
    "random": lambda x, i: x * torch.rand_like(x) + torch.randn(x.shape[1]),
    "no arguments": lambda x, i: torch.arange(5) * 2,
    "a constant": lambda x, i: x[:2, :2] * torch.tensor([1.0, 2.0]),
    "masks": lambda x, i: (x > 0, torch.where(x > 0, x, -1.0).argmax(1), (i == 2).any()),
    "bytes": lambda x, i: (i * 30).to(torch.uint8) + 1,
    "attention": lambda x, i: F.scaled_dot_product_attention(
        *[x.view(1, 6, 2, 4).transpose(1, 2)] * 3, is_causal=True
    ).transpose(1, 2).view(6, 8),
}  # fmt: skip


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_values_and_strides_are_those_of_eager_mode(name, dynamic):
    arguments, results = (matrix(), places()), []
    for function in compiled(FUNCTIONS[name], dynamic), FUNCTIONS[name]:
        torch.manual_seed(1)
        results.append(function(*arguments))
    assert_close(*results, check_stride=True)


@pytest.mark.parametrize(
    "view", [lambda x: x.t(), lambda x: x[::2, 1:], lambda x: x[:1].expand(4, 8), lambda x: x[2, 3]]
)
def test_an_argument_may_be_strided(view):
    def function(x):
        return (x * x + 1).tanh()

    x = view(matrix())
    assert_close(compiled(function)(x), function(x), check_stride=True)


def test_an_argument_may_be_updated():
    def function(x, y):
        x.mul_(2)
        x[1] += y[0]
        y.t().add_(1)
        return x.sum() + y

    ours = matrix(), matrix()
    theirs = copy.deepcopy(ours)
    results = compiled(function)(ours[0][:, 1:], ours[1][:, :7])
    assert_close((results, ours), (function(theirs[0][:, 1:], theirs[1][:, :7]), theirs))


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float64])
@torch.no_grad()
def test_other_floats(dtype):
    network, x = mlp()[0].to(dtype), torch.randn(4, 20, dtype=dtype)
    tolerance = 4 * torch.finfo(dtype).eps
    assert_close(compiled(network)(x), network(x), rtol=tolerance, atol=tolerance)


@torch.no_grad()
def test_weights_are_neither_text_nor_copied():
    network, x, graphs = nn.Linear(300, 400), torch.randn(2, 300), []
    ours = compiled(network, graphs=graphs)
    ours(x)
    network.weight.mul_(3)
    assert_close(ours(x), network(x))
    assert len(graphs) == 1 and len(graphs[0].text) < 20_000
    assert network.weight.data_ptr() in [each.ctypes.data for each in graphs[0]._arguments()]


def test_a_plug_in_sees_each_graph_and_each_can_be_explained(tmp_path):
    (plugin := tmp_path / "no_relu.py").write_text(
        "from toyc import extend\n"
        "@extend.compiler_pass(after='linalg-generalize-named-ops')\n"
        "def no_tanh(module, context):\n"
        "    'Leave out each tanh.'\n"
        "    for op in module.find(extend.math.Tanh):\n"
        "        op.replace_with(op.operands[0])\n"
    )
    x, graphs = matrix().requires_grad_(), []
    y = compiled(lambda x: (x.tanh() * x).sum(), plugins=[plugin], graphs=graphs)(x)
    assert_close(y, (x * x).sum())
    y.backward()
    assert [each.kind for each in graphs] == ["forward", "backward"]
    for graph in graphs:
        assert "no-tanh" in str(graph.explain())
        assert "mulf" in str(graph.profile())
        assert "transform.named_sequence" in graph.schedule()


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (lambda x: torch.linalg.cholesky(x @ x.t()), "linalg"),
        (torch.special.bessel_j0, "bessel_j0"),
        (lambda x: torch.multinomial(x.abs(), 1), "aten.multinomial"),
        (lambda x: x * (x > 0).sum().item(), "_local_scalar_dense"),
    ],
)
def test_what_cannot_be_compiled_is_named(function, name):
    with pytest.raises(Exception, match=f"toyc cannot compile '.*{name}"):
        compiled(lambda x: function(x) + 1)(matrix())


def test_a_misspelt_option_is_refused():
    with pytest.raises(Exception, match="'plugin'"):
        compiled(lambda x: x + 1, plugin=[])(matrix())


@pytest.mark.parametrize(
    "function",
    [
        lambda x, i: F.embedding(i, x),
        lambda x, i: x[i],
        lambda x, i: put(x, i, 1.0),
        lambda x, i: x[0, :6].scatter_add(0, i, x[1, :2]),
        lambda x, i: F.cross_entropy(x.t()[:2], i),
    ],
)
def test_a_subscript_that_is_out_of_range_is_an_error(function):
    with pytest.raises(toyc.ToyError, match=r"test_torch\.py"):
        compiled(function)(matrix(), torch.tensor([1, 6]))


def test_distilgpt2_generates_the_same_tokens():
    name, graphs = "distilbert/distilgpt2", []
    network = transformers.AutoModelForCausalLM.from_pretrained(name)
    prompt = transformers.AutoTokenizer.from_pretrained(name)("A compiler is", return_tensors="pt")
    wanted = network.generate(**prompt, max_new_tokens=20, do_sample=False)
    network.forward = compiled(network.forward, graphs=graphs)
    assert_close(network.generate(**prompt, max_new_tokens=20, do_sample=False), wanted)
    assert 0 < len(graphs) <= 3
