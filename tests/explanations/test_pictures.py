import numpy as np
import pytest
from PIL import ExifTags, Image

from glare_ray.errors import UserError
from glare_ray.explanations import pictures
from glare_ray.explanations.evidence import draw_panels
from glare_ray.explanations.layouts import list_images, mask_names
from glare_ray.explanations.names import read_aliases, read_names
from glare_ray.explanations.pictures import read_picture
from tests.explanations.stripes import NAMES, stripes, write_folder


def read(folder, image, mask, **options):
    image.save(folder / "image.png", **options)
    mask.save(folder / "mask.png")
    return read_picture(folder / "image.png", folder / "mask.png", NAMES)


@pytest.mark.parametrize("mode", ["L", "P", "RGBA", "LA"])
@pytest.mark.parametrize("mask_mode", ["L", "P", "RGB", "RGBA", "I;16"])
def test_any_mode_of_image_and_mask(tmp_path, mode, mask_mode):
    image, mask = stripes("red", "blue")
    picture = read(tmp_path, image.convert(mode), mask.convert(mask_mode))
    assert picture.objects == ["blue", "red"]
    assert picture.labels[0, [0, -1]].tolist() == [2, 1]
    assert picture.image.getpixel((0, 0)) == ((76, 76, 76) if mode[0] == "L" else (255, 0, 0))


def test_sixteen_bit_grey_is_scaled(tmp_path):
    image = Image.fromarray(np.full((32, 48), 0x4000, dtype=np.uint16))
    assert read(tmp_path, image, stripes("red")[1]).image.getpixel((0, 0)) == (64, 64, 64)


@pytest.mark.parametrize("mask_is_upright", [True, False])
def test_an_exif_rotated_image_lines_up_with_its_mask(tmp_path, mask_is_upright):
    image, mask = stripes("red", "blue")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored = Image.Transpose.ROTATE_90
    picture = read(tmp_path, image.transpose(stored), mask if mask_is_upright else mask.transpose(stored), exif=exif)
    assert np.array_equal(picture.image, image)
    assert picture.labels[0, [0, -1]].tolist() == [2, 1]


@pytest.mark.parametrize(
    ("mask", "message"),
    [
        (Image.new("L", (5, 6)), "mask.png is 5 x 6, but image.png is 48 x 32"),
        (Image.new("L", (48, 32), 9), "values that have no name: 9"),
        (Image.new("RGB", (48, 32), "red"), "is in colour"),
    ],
)
def test_a_bad_mask_is_named(tmp_path, mask, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, stripes("red")[0], mask)


def test_an_image_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PIXELS", 1000)
    with pytest.raises(UserError, match="48 x 32 is over the limit"):
        read(tmp_path, *stripes("red"))


def test_pascal_parts_lose_their_numbers_and_small_ones_stay_visible(tmp_path):
    from scipy.io import savemat

    def columns(start, stop):
        return np.tile((np.arange(48) >= start) & (np.arange(48) < stop), (32, 1)).astype(np.uint8)

    def structs(fields, rows):
        return np.array(rows, dtype=[(name, object) for name in fields])

    parts = structs(
        ["part_name", "mask"], [("eye_1", columns(2, 4)), ("head", columns(0, 10)), ("eye_2", columns(6, 8))]
    )
    objects = structs(["class", "mask", "parts"], [("dog", columns(0, 20), parts), ("boat", columns(30, 40), [])])
    for folder in "JPEGImages", "Annotations_Part":
        (tmp_path / folder).mkdir()
    savemat(tmp_path / "Annotations_Part/a.mat", {"anno": {"objects": objects}})
    for name in "a", "not_annotated":
        stripes("red")[0].save(tmp_path / f"JPEGImages/{name}.jpg")

    [row] = list_images(tmp_path).to_pylist()
    picture = read_picture(tmp_path / row["image"], tmp_path / row["mask"], mask_names(tmp_path))
    assert picture.objects == ["boat", "dog", "dog_eye", "dog_head"]
    assert picture.labels[0, [0, 2, 6, 15, 25, 35]].tolist() == [4, 3, 3, 2, 0, 1]

    (tmp_path / row["mask"]).write_bytes(b"damaged")
    with pytest.raises(UserError, match=r"a\.mat cannot be read"):
        read_picture(tmp_path / row["image"], tmp_path / row["mask"], {})


@pytest.mark.parametrize(("sample", "count", "name"), [("ade20k", 3, "building"), ("pascal", 18, "person_head")])
def test_the_real_samples_read(glare_data, sample, count, name):
    folder = glare_data / sample / "sample"
    rows = list_images(folder).to_pylist()
    assert [row["problem"] for row in rows] == [None] * count
    assert name in read_picture(folder / rows[0]["image"], folder / rows[0]["mask"], mask_names(folder)).objects


def test_images_of_one_name_in_two_folders_keep_apart(tmp_path):
    write_folder(tmp_path, {"b": ["red"]})
    for path in "images/x/a.png", "masks/x/a.png", "images/y/a.png":
        (tmp_path / path).parent.mkdir()
        stripes("red")[1].save(tmp_path / path)
    assert [(row["image_id"], row["problem"]) for row in list_images(tmp_path).to_pylist()] == [
        ("b", None),
        ("x/a", None),
        ("y/a", "y/a has no mask files."),
    ]
    with pytest.raises(UserError, match="holds no images with masks"):
        list_images(tmp_path / "images")


def test_panels_show_the_objects_and_nothing_else(tmp_path):
    picture = read(tmp_path, *stripes("red", "green", "blue"))
    panels = draw_panels(picture, ["Red", "blue"])
    assert np.asarray(panels.masked)[0, [0, 20, 40]].tolist() == [[255, 0, 0], [0, 0, 0], [0, 0, 255]]
    red, green, blue = np.asarray(panels.important)[0, [0, 20, 40]].tolist()
    assert [len(set(pixel)) > 1 for pixel in (red, green, blue)] == [True, False, True]
    with pytest.raises(UserError, match="The mask has no grey"):
        draw_panels(picture, ["grey"])


@pytest.mark.parametrize(
    "text",
    [
        "value,name\n1,pool table\n2,screen\n3,crt screen\n",
        "Idx\tRatio\tName\n1\t0.1\tpool table, billiards\n2\t0.1\tscreen\n3\t0.1\tcrt screen\n",
        "id,synonyms\n1,pool table|billiards\n2,screen\n3,screen|crt screen\n",
        "Our objects\n\nValue;Name\n1;pool table\n2;screen\n3;crt screen\n",
    ],
)
def test_names_files(tmp_path, text):
    (tmp_path / "names.txt").write_text(text)
    assert read_names(tmp_path / "names.txt") == {1: "pool_table", 2: "screen", 3: "crt_screen"}


@pytest.mark.parametrize(
    ("reader", "text", "message"),
    [
        (read_names, "wall\nsky\n", "no column 'value'"),
        (read_names, "value,name\nx,wall\n", "line 2: expected a mask value"),
        (read_names, "value,name\n1,wall\n1,sky\n", "line 3: the value 1 is already named 'wall'"),
        (read_aliases, "alias,name\ncouch,sofa\ncouch,bed\n", "line 3: 'couch' already stands for 'sofa'"),
        (read_aliases, "alias,name\ncouch,\n", "line 2: both"),
    ],
)
def test_a_bad_row_of_names_is_named(tmp_path, reader, text, message):
    (tmp_path / "names.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        reader(tmp_path / "names.csv")


def test_names_as_a_spreadsheet_saves_them(tmp_path):
    (tmp_path / "names.csv").write_text("Our labels\n\nValue;Name\n1,0;wall\n2,0;bed\n")
    assert read_names(tmp_path / "names.csv") == {1: "wall", 2: "bed"}
