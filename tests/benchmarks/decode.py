"""make bench ONLY=decode

Our decoder against batched `transformers.generate`, on 32 Fresh questions with the 135M parser of `glare-cpu`. The
peer gets the same merged weights, stops at the fence, and runs at the better of two batch sizes.
"""

import copy
from os.path import commonprefix
from pathlib import Path

import torch
from transformers import StopStringCriteria

from glare_ray.nl2sql.model.loading import Base, load_for_decoding
from glare_ray.nl2sql.model.packing import tokenize
from glare_ray.nl2sql.paper import END, MAX_TOKENS, PaperRecipe
from glare_ray.nl2sql.questions.sets import fresh
from glare_ray.nl2sql.trained import ADAPTER, load_parser
from glare_ray.nl2sql.vocabulary import Vocabulary, open_explanations
from glare_ray.sweep.catalog import Catalog
from tests.benchmarks.timing import conclude, timed, trial_files

QUESTIONS, BATCHES = 32, (16, 32)
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Peer:
    def __init__(self, model, tokenizer):
        self.model, self.tokenizer = model, tokenizer
        self.stop = [StopStringCriteria(tokenizer, END)]

    @torch.inference_mode()
    def complete(self, prompts, batch, cached):
        """With `cached`, the shared prompt is computed once, and padding stands between it and each question."""
        encoded, pad, texts = tokenize(self.tokenizer, prompts), self.tokenizer.pad_token_id, []
        shared = commonprefix(encoded) if cached else []
        prefix = self.model(torch.tensor([shared], device=DEVICE), logits_to_keep=1).past_key_values if cached else None
        for start in range(0, len(encoded), batch):
            rests = [ids[len(shared) :] for ids in encoded[start : start + batch]]
            gaps = [max(map(len, rests)) - len(rest) for rest in rests]
            ids = [shared + [pad] * gap + rest for gap, rest in zip(gaps, rests, strict=True)]
            mask = [[1] * len(shared) + [0] * gap + [1] * len(rest) for gap, rest in zip(gaps, rests, strict=True)]
            if cache := copy.deepcopy(prefix):
                cache.batch_repeat_interleave(len(rests))
            written = self.model.generate(
                torch.tensor(ids, device=DEVICE),
                attention_mask=torch.tensor(mask, device=DEVICE),
                cache=cache,
                do_sample=False,
                max_new_tokens=MAX_TOKENS,
                stopping_criteria=self.stop,
            )
            texts += self.tokenizer.batch_decode(written[:, len(ids[0]) :], skip_special_tokens=True)
        return texts


def main():
    folder = trial_files("glare-cpu", "train")
    parser = load_parser(folder, DEVICE)
    decoder, found = parser.decoder, {}
    model = load_for_decoding(Base(**parser.manifest.base), folder / ADAPTER, DEVICE, attention="sdpa")
    peer = Peer(model, decoder.tokenizer)
    with open_explanations(Catalog(Path.cwd()).data("ade20k-explanations").path, {}) as database:
        questions, vocabulary = [one.text for one in fresh(database)[:QUESTIONS]], Vocabulary.of(database)
    decoder.complete(["Warm up"], max_tokens=2)
    for prompt, recipe in {"paper": PaperRecipe(), "short": PaperRecipe(name_lists=False)}.items():
        prompts = recipe.prompts(questions, vocabulary, decoder.tokenizer)
        ours, took = timed(lambda prompts: decoder.complete(prompts, stop=END, max_tokens=MAX_TOKENS), prompts)
        seconds = found[prompt] = {"ours": round(took, 1)}
        for name, cached in ("generate", False), ("cached_prefix", True):
            for batch in BATCHES:
                texts, took = timed(peer.complete, prompts, batch, cached)
                assert texts == [completion.text for completion in ours], "the answers differ"
                print(f"{prompt} prompt, {name}, batches of {batch}: {took:.1f} s", flush=True)
                seconds[name] = min(round(took, 1), seconds.get(name, took + 1))
    conclude("decode", "transformers.generate", found["paper"]["generate"] / found["paper"]["ours"], seconds=found)


if __name__ == "__main__":
    main()
