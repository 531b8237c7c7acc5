"""Tiny random models of the real architectures, with a tokenizer of our own. Nothing is downloaded."""

from pathlib import Path

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from glare_ray.nl2sql.questions.templates import generate
from glare_ray.nl2sql.vocabulary import Vocabulary

VOCABULARY = Vocabulary(("bedroom", "kitchen", "living_room"), ("bed", "coffee_table", "lamp", "sink", "sofa", "wall"))

_CHAT = (
    "{% for message in messages %}{{ '<s>' + message.role + '\n' + message.content + '</s>\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<s>assistant\n' }}{% endif %}"
)
_NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}"
# Small enough that the window and both caps change every result.
_FEATURES = {
    "gemma2": {
        "sliding_window": 24,
        "attn_logit_softcapping": 0.5,
        "final_logit_softcapping": 2.0,
        "query_pre_attn_scalar": 8,
    },
    "mistral": {"sliding_window": 24},
}


def tiny_model(folder: Path, family: str = "llama") -> Path:
    """Writes a model folder that `finetune` can load, and returns it."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=512,
        special_tokens=["<pad>", "<s>", "</s>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    pairs = generate(VOCABULARY, 200, "training")
    tokenizer.train_from_iterator([f"{pair.text}\nSQL_START\n{pair.sql}\nSQL_END" for pair in pairs], trainer)
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        bos_token="<s>",
        eos_token="</s>",
        chat_template=(_NO_SYSTEM if family == "gemma2" else "") + _CHAT,
    ).save_pretrained(folder)

    torch.manual_seed(0)
    config = AutoConfig.for_model(
        family,
        vocab_size=576,
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        head_dim=16,
        max_position_embeddings=4096,
        initializer_range=0.1,
        pad_token_id=0,
        bos_token_id=1,
        eos_token_id=2,
        **_FEATURES.get(family, {}),
    )
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return folder
