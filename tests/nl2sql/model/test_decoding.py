import pytest
import torch

from glare_ray.errors import UserError
from glare_ray.nl2sql.model.attention import FAMILIES
from glare_ray.nl2sql.model.decoding import Decoder
from glare_ray.nl2sql.model.loading import Base, add_adapter, load_base, load_for_decoding, load_tokenizer
from glare_ray.nl2sql.paper import PaperRecipe
from glare_ray.nl2sql.questions.templates import generate
from tests.nl2sql.tiny import VOCABULARY


def decoder_of(folder, **settings):
    base = Base(source=folder, quantize=False)
    return Decoder(load_for_decoding(base, None, "cpu"), load_tokenizer(base), **settings)


def prompts_for(tokenizer, count):
    questions = [pair.text for pair in generate(VOCABULARY, count, "validation")]
    return PaperRecipe().prompts(questions, VOCABULARY, tokenizer)


@torch.no_grad()
def plain_greedy(model, tokenizer, prompt, steps):
    """The slow twin: one sequence, no cache."""
    tokens, logprobs = tokenizer(prompt, add_special_tokens=False).input_ids, []
    for _ in range(steps):
        best, token = model(torch.tensor([tokens])).logits[0, -1].log_softmax(-1).max(-1)
        tokens.append(token.item())
        logprobs.append(best.item())
    return tokens[-steps:], logprobs


def assert_plain(completions, prompts, model, tokenizer):
    for prompt, completion in zip(prompts, completions, strict=True):
        tokens, logprobs = plain_greedy(model, tokenizer, prompt, len(completion.tokens))
        assert completion.tokens == tokens
        assert completion.logprobs == pytest.approx(logprobs, abs=1e-4)


class Script:
    """Allows any token for a number of steps, or only the given ones."""

    def __init__(self, steps, only=None):
        self.steps, self.only = steps, only

    def allowed(self):
        return None if self.only is None else torch.isin(torch.arange(500), torch.tensor(self.only))

    def advance(self, token):
        self.steps -= 1
        return self.steps == 0


@pytest.mark.parametrize("family", FAMILIES)
def test_batches_equal_plain_greedy_decoding(tiny, family):
    decoder = decoder_of(tiny(family), batch_size=4)
    plain = load_base(Base(source=tiny(family), quantize=False), "cpu", attention="eager")
    prompts, lengths = prompts_for(decoder.tokenizer, 5), [2, 6, 1, 5, 3]
    completions = decoder.complete(prompts, constraints=[Script(steps) for steps in lengths])
    assert [len(completion.tokens) for completion in completions] == lengths
    assert_plain(completions, prompts, plain, decoder.tokenizer)


def test_the_stored_prefix_follows_the_prompts(tiny):
    decoder = decoder_of(tiny())
    plain = load_base(Base(source=tiny(), quantize=False), "cpu", attention="eager")
    first, second = prompts_for(decoder.tokenizer, 2)
    fed = []
    decoder.model.register_forward_pre_hook(lambda _, __, kw: fed.append(kw["input_ids"].numel()), with_kwargs=True)
    work = []
    for prompts in ([first], [second], ["bed", "sofa in a kitchen"], [first, first]):
        fed.clear()
        assert_plain(decoder.complete(prompts, max_tokens=3), prompts, plain, decoder.tokenizer)
        work.append(sum(fed))
    assert work[1] < work[0] / 4


def test_constraints_and_stop_strings(tiny):
    decoder = decoder_of(tiny())
    [prompt] = prompts_for(decoder.tokenizer, 1)
    x, y = decoder.tokenizer.convert_tokens_to_ids(["x", "y"])
    scripts = [Script(99, [x]), None, Script(99, [y]), Script(99, [decoder.tokenizer.eos_token_id])]
    stopped, free, cut, ended = decoder.complete([prompt] * 4, stop="xxx", max_tokens=5, constraints=scripts)
    assert (stopped.text, stopped.finished) == ("xxx", True)
    assert (cut.text, cut.finished) == ("yyyyy", False)
    assert (ended.text, ended.finished) == ("", True)
    assert stopped.logprobs[0] < free.logprobs[0]


def test_a_prompt_beyond_the_context_is_refused(tiny):
    with pytest.raises(UserError, match="leaves no room"):
        decoder_of(tiny()).complete(["bed " * 5000])


def test_an_adapter_is_served_on_the_weights_that_it_was_trained_on(tiny, tmp_path):
    base = Base(source=tiny())
    trained = add_adapter(
        load_base(base, "cpu", attention="eager", dequantize=False), rank=4, alpha=8, dropout=0, seed=0
    )
    for name, weight in trained.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=0.05)
    trained.save_pretrained(tmp_path)
    decoder = Decoder(load_for_decoding(base, tmp_path, "cpu"), load_tokenizer(base))
    prompts = prompts_for(decoder.tokenizer, 2)
    completions = decoder.complete(prompts, max_tokens=4)
    # In training mode bitsandbytes keeps to the kernel that it trains with.
    assert_plain(completions, prompts, trained.train(), decoder.tokenizer)

    unquantized = load_for_decoding(Base(source=tiny(), quantize=False), tmp_path, "cpu")
    other = Decoder(unquantized, decoder.tokenizer).complete(prompts, max_tokens=4)
    assert other[0].logprobs != pytest.approx(completions[0].logprobs, abs=1e-3)
