"""Loads a base model for training or decoding, always as the same numbers."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners.lora import LoraLayer
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig, PreTrainedTokenizerBase
from transformers.utils import logging

from glare_ray.errors import UserError
from glare_ray.nl2sql.model.attention import FAMILIES, IMPLEMENTATION


@dataclass(frozen=True, kw_only=True)
class Base:
    """The frozen weights under an adapter."""

    source: str
    revision: str | None = None
    precision: str = "fp32"
    quantize: bool = True

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.precision == "bf16" else torch.float32


def load_tokenizer(base: Base) -> PreTrainedTokenizerBase:
    return AutoTokenizer.from_pretrained(base.source, revision=base.revision)


def load_base(base: Base, device: str, *, attention: str = IMPLEMENTATION, dequantize: bool | None = None) -> Any:
    """On a CPU, where memory is plentiful, NF4 weights are by default expanded once instead of in every pass."""
    logging.disable_progress_bar()
    config = AutoConfig.from_pretrained(base.source, revision=base.revision)
    if config.model_type not in FAMILIES:
        raise UserError(f"{base.source} is a {config.model_type} model. A parser needs one of: {', '.join(FAMILIES)}.")
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_use_double_quant=True,
        bnb_4bit_compute_dtype=base.dtype,
        bnb_4bit_quant_storage=base.dtype,  # ZeRO-3 can partition only floating-point storage.
    )
    model = AutoModelForCausalLM.from_pretrained(
        base.source,
        revision=base.revision,
        dtype=base.dtype,
        device_map={"": device},
        attn_implementation=attention,
        **({"quantization_config": nf4} if base.quantize else {}),
    )
    if base.quantize and (device == "cpu" if dequantize is None else dequantize):
        _dequantize(model, base.dtype)
    return model.requires_grad_(False)


def _dequantize(model: Any, dtype: torch.dtype) -> None:
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # It warns that the weights now have the type that was asked for.
    model.dequantize(dtype)
    logging.set_verbosity(verbosity)
    model.is_loaded_in_4bit = False


def add_adapter(model: Any, *, rank: int, alpha: float, dropout: float, seed: int) -> Any:
    """LoRA on every linear layer but the output, with fp32 weights."""
    torch.manual_seed(seed)
    config = LoraConfig(
        r=rank, lora_alpha=alpha, lora_dropout=dropout, target_modules="all-linear", task_type="CAUSAL_LM"
    )
    adapted = get_peft_model(model, config)
    for module in adapted.modules():
        if isinstance(module, LoraLayer):
            # Autocast narrows the small adapter weights; peft would widen the large inputs instead.
            module.cast_input_dtype_enabled = False
    return adapted


def load_for_decoding(base: Base, adapter: Path | None, device: str, *, attention: str = IMPLEMENTATION) -> Any:
    """The adapter on the weights that it was trained on. It stays apart from NF4, which would round it away."""
    model = load_base(base, device, attention=attention)
    if adapter is not None:
        quantized = getattr(model, "is_loaded_in_4bit", False)
        model = PeftModel.from_pretrained(model, adapter)
        if not quantized:
            model = model.merge_and_unload()
    return model.eval()
