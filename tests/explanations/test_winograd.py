import pytest
import torch

from glare_ray.explanations.winograd import winograd


@pytest.mark.parametrize(("side", "bias"), [(7, True), (8, False), (14, True)])
@torch.inference_mode()
def test_winograd_gives_the_convolutions_own_output(side, bias):
    torch.manual_seed(side)
    conv, inputs = torch.nn.Conv2d(5, 4, 3, padding=1, bias=bias), torch.randn(3, 5, side, side)
    for layout in torch.contiguous_format, torch.channels_last:
        found = winograd(conv, side)(inputs.contiguous(memory_format=layout))
        torch.testing.assert_close(found, conv(inputs), atol=1e-4, rtol=0)
