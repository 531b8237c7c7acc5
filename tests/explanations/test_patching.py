from random import Random

import pytest
import torch
from transformers import ResNetConfig, ResNetForImageClassification

from glare_ray.explanations.patching import Patcher

VARIANTS = [{}, {"layer_type": "basic"}, {"downsample_in_bottleneck": True, "downsample_in_first_stage": True}]


@pytest.mark.parametrize("variant", VARIANTS)
@torch.inference_mode()
def test_patched_logits_are_the_models_own_for_any_window_and_size(variant):
    torch.manual_seed(0)
    config = ResNetConfig(embedding_size=8, hidden_sizes=[16, 16, 32], depths=[2, 2, 1], **variant)
    model, rng = ResNetForImageClassification(config).double().eval(), Random(0)
    patcher = Patcher(model)

    def changed(pixels):
        rows, columns = (slice(*sorted(rng.choices(range(side + 1), k=2))) for side in pixels.shape[2:])
        pixels = pixels.clone()
        pixels[..., rows, columns].normal_()
        return pixels

    for shape in (160, 160), (97, 131):
        anchor = torch.randn(1, 3, *shape).double()
        for _ in range(15):
            anchor = changed(anchor) if rng.random() < 0.4 else anchor
            pixels = changed(anchor)
            torch.testing.assert_close(patcher.logits(patcher.features(anchor, pixels)), model(pixels).logits)
