import pytest
import torch

from glare_ray.errors import Interrupted
from glare_ray.nl2sql.model.attention import FAMILIES
from glare_ray.nl2sql.model.backend import Backend
from glare_ray.nl2sql.model.dropout import KeyedDropout
from glare_ray.nl2sql.model.loading import Base, add_adapter, load_base, load_tokenizer
from glare_ray.nl2sql.model.packing import Encoded, PrefixTree, encode
from glare_ray.nl2sql.model.training import Schedule, Trainer, learning_rate
from glare_ray.nl2sql.paper import PaperRecipe
from tests.nl2sql.tiny import VOCABULARY


def adapted(folder, dropout=0.0, **loading):
    model = add_adapter(load_base(Base(source=folder), "cpu", **loading), rank=4, alpha=8, dropout=dropout, seed=0)
    torch.manual_seed(1)
    for name, weight in model.named_parameters():
        if "lora_B" in name:  # At its initial zero, lora_A would get no gradient to compare.
            torch.nn.init.normal_(weight, std=0.05)
    return model


def trainer_of(folder, model, backend=None, **schedule):
    settings = {"batch_size": 4, "micro_batch": 64, "learning_rate": 1e-2} | schedule
    return Trainer(model, load_tokenizer(Base(source=folder)), Schedule(**settings), backend or Backend())


def examples_of(folder, count):
    return PaperRecipe().examples(VOCABULARY, load_tokenizer(Base(source=folder)), count, "training")


def gradients(model):
    return torch.cat([weight.grad.flatten() for weight in model.parameters() if weight.requires_grad])


@pytest.mark.parametrize("family", FAMILIES)
def test_packed_loss_and_gradients_equal_the_plain_ones(tiny, family):
    """The plain side is transformers' own loss on a padded batch, with eager attention and real NF4 layers."""
    folder = tiny(family)
    examples = examples_of(folder, 6)
    examples.append(examples[0])
    packed = adapted(folder)
    loss = trainer_of(folder, packed).accumulate(examples, 1)

    plain = adapted(folder, attention="eager", dequantize=False).train()
    batch = encode(load_tokenizer(Base(source=folder)), examples)

    def pad(rows, value):
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=value)

    tokens = pad([item.prompt + item.target for item in batch], 0)
    labels = pad([[-100] * len(item.prompt) + item.target for item in batch], -100)
    expected = plain(input_ids=tokens, attention_mask=tokens != 0, labels=labels).loss
    expected.backward()

    assert loss == pytest.approx(expected.item(), abs=1e-5)
    assert gradients(plain).abs().max() > 1e-2
    torch.testing.assert_close(gradients(packed), gradients(plain), atol=1e-5, rtol=0)


def test_shared_tokens_are_stored_once():
    tree = PrefixTree([Encoded([7, 8, 9], [1, 2]), Encoded([7, 8, 5], [3]), Encoded([7, 8, 9], [1, 4])], "cpu")
    assert tree.tokens.tolist() == [7, 8, 5, 9, 1]
    assert tree.positions.tolist() == [0, 1, 2, 2, 3]
    assert list(zip(tree.sources.tolist(), tree.labels.tolist(), strict=True)) == [
        (2, 3),
        (3, 1),
        (4, 2),
        (3, 1),
        (4, 4),
    ]


def test_passes_ranks_and_checkpointing_change_nothing_even_with_dropout(tiny):
    examples = examples_of(tiny(), 5)
    model = adapted(tiny(), dropout=0.3)
    loss = trainer_of(tiny(), model).accumulate(examples, 1)
    expected = gradients(model)
    assert trainer_of(tiny(), model).accumulate(examples, 2) != pytest.approx(loss, abs=1e-4)

    model.zero_grad()
    model.activation_checkpointing_enable()
    total, passes = 0.0, []

    class Rank(Backend):
        world_size = 2

        def backward(self, loss, last):
            passes.append(last)
            loss.backward()

    for rank in range(2):
        Rank.rank = rank
        total += trainer_of(tiny(), model, Rank(), micro_batch=2).accumulate(examples, 1)
    assert passes == [False, True, False, True]
    assert total == pytest.approx(loss, abs=1e-5)
    torch.testing.assert_close(gradients(model), expected, atol=1e-5, rtol=0)


def test_dropout_drops_its_rate_and_keeps_the_mean(tiny):
    model = adapted(tiny()).train()
    dropout = KeyedDropout(model, 0.05, torch.float32)
    dropout.draw(0, "cpu")
    dropout.hashes = PrefixTree([Encoded(list(range(500)), [1])], "cpu").hashes
    attention = model.base_model.model.model.layers[0].self_attn
    first, second = (
        layer.lora_dropout["default"](torch.ones(1, 500, 64)) for layer in (attention.q_proj, attention.k_proj)
    )
    assert (first == 0).float().mean() == pytest.approx(0.05, abs=0.005)
    assert first.mean() == pytest.approx(1, abs=0.005)
    assert ((first == 0) & (second == 0)).float().mean() == pytest.approx(0.05**2, abs=0.002)


def test_a_resumed_run_equals_an_undisturbed_one(tiny, tmp_path_factory):
    examples = examples_of(tiny(), 15)

    def fit(scratch, stop_after=None):
        backend, steps = Backend(), []
        trainer = trainer_of(tiny(), adapted(tiny(), dropout=0.05), backend)
        curve = trainer.fit(
            examples, examples[:2], scratch, lambda done, **_: steps.append(done), lambda: len(steps) == stop_after
        )
        return [{**row, "seconds": 0} for row in curve], backend.adapter(), steps

    curve, weights, _ = fit(tmp_path_factory.mktemp("whole"))
    assert curve[3]["validation_loss"] < curve[1]["validation_loss"]
    scratch = tmp_path_factory.mktemp("broken")
    with pytest.raises(Interrupted):
        fit(scratch, stop_after=1)
    (scratch / "checkpoint.partial").write_bytes(b"cut short")
    resumed_curve, resumed_weights, steps = fit(scratch)
    assert steps == [3, 4]
    assert resumed_curve == curve
    torch.testing.assert_close(resumed_weights, weights, atol=0, rtol=0)


def test_the_learning_rate_rises_then_falls_and_is_never_zero():
    rates = [learning_rate(step, 100, 1.0) for step in range(1, 101)]
    assert rates[:5] == pytest.approx([0.2, 0.4, 0.6, 0.8, 1.0])
    assert rates[4:] == sorted(rates[4:], reverse=True)
    assert 0 < rates[-1] < 0.02
    assert learning_rate(1, 1, 1.0) == 1.0
