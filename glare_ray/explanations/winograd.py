"""A 3 x 3 convolution with a quarter of the multiplications: F(4 x 4, 3 x 3) of Lavin and Gray 2016.

oneDNN has none for CPUs. Outputs change by fp32 rounding only.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn

_INPUT = [
    [4, 0, -5, 0, 1, 0],
    [0, -4, -4, 1, 1, 0],
    [0, 4, -4, -1, 1, 0],
    [0, -2, -1, 2, 1, 0],
    [0, 2, -1, -2, 1, 0],
    [0, 4, 0, -5, 0, 1],
]
_FILTER_TIMES_24 = [[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]
_OUTPUT = [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]]


def winograd_pays(conv: nn.Conv2d, shape: torch.Size) -> bool:
    """The transforms are dense products along each side, which are cheap only for small, deep inputs."""
    plain = (conv.kernel_size, conv.stride, conv.padding, conv.dilation) == ((3, 3), (1, 1), (1, 1), (1, 1))
    return plain and conv.groups == 1 and shape[1] >= 256 and 7 <= shape[2] == shape[3] <= 16


def winograd(conv: nn.Conv2d, side: int) -> Callable[[Tensor], Tensor]:
    """`conv`, for square inputs of one size. S is the side, and T the tiles along it, each of 6 points."""
    tiles = -(-side // 4)
    spread, gather = torch.zeros(6, tiles, 4 * tiles + 2), torch.zeros(4 * tiles, 6, tiles)
    for tile in range(tiles):
        spread[:, tile, 4 * tile : 4 * tile + 6] = torch.tensor(_INPUT)
        gather[4 * tile : 4 * tile + 4, :, tile] = torch.tensor(_OUTPUT)
    spread, gather = spread[..., 1 : side + 1].flatten(0, 1).contiguous(), gather[:side].flatten(1)
    filters = torch.tensor(_FILTER_TIMES_24) / 24
    weights = torch.einsum("ai,bj,ocij->abco", filters, filters, conv.weight.detach()).flatten(0, 1).contiguous()

    def forward(x_BCSS: Tensor) -> Tensor:
        batch = len(x_BCSS)
        points = spread @ (spread @ x_BCSS.permute(0, 2, 3, 1)).flatten(2)
        points_66BTTC = points.view(batch, 6, tiles, 6, tiles, -1).permute(1, 3, 0, 2, 4, 5)
        products = torch.bmm(points_66BTTC.reshape(36, -1, conv.in_channels), weights)
        products_B6T6TC = products.view(6, 6, batch, tiles, tiles, -1).permute(2, 0, 3, 1, 4, 5)
        y_BSSC = gather @ (gather @ products_B6T6TC.reshape(batch, 6 * tiles, -1)).view(batch, side, 6 * tiles, -1)
        return (y_BSSC if conv.bias is None else y_BSSC.add_(conv.bias)).permute(0, 3, 1, 2)

    return forward
