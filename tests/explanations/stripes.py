"""A folder of striped images, and a classifier whose explanations are known."""

import numpy as np
from PIL import Image

COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "grey": (40, 40, 40)}
NAMES = dict(enumerate(COLOURS, 1))

# `flag` needs red and green together, or blue. An image with neither is `plain`, which needs nothing.
CLASSIFIER = """
import torch

classes = ["plain", "flag"]

def preprocess(image):
    import numpy
    return torch.from_numpy(numpy.asarray(image.resize((16, 16), 0), dtype="float32") / 255).permute(2, 0, 1)

def classify(pixels):
    red, green, blue = (pixels.amax(dim=(2, 3)) > 0.9).T
    flag = (red & green | blue).float()
    return torch.stack([1 - flag, flag], dim=1) * 4
"""


def stripes(*colours):
    """An image of equal vertical stripes, and its label mask."""
    column = np.repeat(np.arange(len(colours)), 48 // len(colours))
    pixels = np.array([COLOURS[name] for name in colours], dtype=np.uint8)[column]
    labels = np.array([list(COLOURS).index(name) + 1 for name in colours], dtype=np.uint8)[column]
    return Image.fromarray(np.tile(pixels, (32, 1, 1))), Image.fromarray(np.tile(labels, (32, 1)))


def write_folder(folder, images):
    """`images` maps each id to its stripes' colours."""
    for part in "images", "masks":
        (folder / part).mkdir(parents=True)
    (folder / "names.csv").write_text("value,name\n" + "".join(f"{value},{name}\n" for value, name in NAMES.items()))
    for image_id, colours in images.items():
        image, mask = stripes(*colours)
        image.save(folder / "images" / f"{image_id}.png")
        mask.save(folder / "masks" / f"{image_id}.png")
    return folder
