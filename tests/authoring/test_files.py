"""Pictures and data sets, as an author gives them."""

import io
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from quizkit import DataSet, Item, Number
from quizkit.answers import AuthorError
from quizkit.authoring import pictures
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import TemplateFault
from quizkit.cli import app
from quizkit.errors import Refused
from quizkit.lms.banks import files, moodle, paper, qti

SOURCE = """from quizkit import DataSet, Item, Number, Picture, template

@template("shown", topic="files")
def shown(draw):
    n = draw.integer("n", 1, 999)
    return Item("How many?", Number(n), files=[{}])
"""


def svg(inside="", before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces}>{inside}</svg>".encode()


def raster(kind, size=(40, 40)):
    Image.linear_gradient("L").resize(size).save(saved := io.BytesIO(), kind)
    return saved.getvalue()


@pytest.fixture
def course(tmp_path):
    def course(file):
        (tmp_path / "course").mkdir(exist_ok=True)
        (tmp_path / "course/shown.py").write_text(SOURCE.format(file))
        return Catalogue.load([tmp_path / "course"])

    return course


DOCTYPE = '<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
SOUND = [
    *zip(map(raster, ("PNG", "JPEG", "GIF", "WEBP")), (".png", ".jpg", ".gif", ".webp"), strict=True),
    (b"\xef\xbb\xbf" + svg("<text>Núñez, url(x) on a script</text>", DOCTYPE), ".svg"),
    (svg("""<use x:href="#a" fill="url( '#b')" opacity="1"/><image href="data:image/png;base64,AA"/>"""), ".svg"),
]
UNFIT = [
    (b"", "not a whole PNG"),
    (raster("PNG")[:60], "not a whole PNG"),
    (raster("TIFF"), "not a whole PNG"),
    (svg().decode().encode("utf-16"), "UTF-8"),
    (svg()[:-3], "not a whole SVG"),
    (b"<svg/>", "would not show"),
    (svg(" " * pictures.MAX_BYTES), "1,001 kB, and the limit is 1,000 kB"),
    (svg("<script>1</script>"), "a script"),
    (svg('<g xmlns:s="http://www.w3.org/2000/svg"><s:script/></g>'), "a script"),
    (svg('<g onLoad="1"/>'), "a script in onLoad"),
    (svg('<a x:href=" javascript:1"/>'), "outside itself"),
    (svg('<use href="data:image/svg+xml,a"/>'), "outside itself"),
    (svg('<image href="photo.png"/>'), "outside itself"),
    (svg("<style>@import 'a.css';</style>"), "outside itself"),
    (svg('<set attributeName="x:href" to="a"/>'), "an animation"),
    (svg("<foreignObject/>"), "HTML"),
    (svg("&a;", '<!DOCTYPE svg [<!ENTITY a "b">]>'), "entity"),
    (svg("", '<?xml-stylesheet href="a.xsl"?>'), "style sheet"),
]


@pytest.mark.parametrize(("content", "suffix"), SOUND, ids=[each[1] for each in SOUND])
def test_a_picture_is_known_by_its_content(tmp_path, content, suffix):
    (tmp_path / "Misnamed é.PNG").write_bytes(content)
    assert pictures.read(tmp_path, "Misnamed é.PNG")[:2] == (content, suffix)


@pytest.mark.parametrize(("content", "words"), UNFIT, ids=[each[1] for each in UNFIT])
def test_an_unfit_picture_is_refused_with_its_cause(tmp_path, content, words):
    (tmp_path / "a.svg").write_bytes(content)
    with pytest.raises(AuthorError, match=words):
        pictures.read(tmp_path, "a.svg")


def test_a_small_file_of_very_many_pixels_is_refused(tmp_path):
    Image.new("1", (6000, 5000)).save(tmp_path / "a.png")
    with pytest.raises(AuthorError, match="25 million pixels"):
        pictures.read(tmp_path, "a.png")


def test_a_path_stays_in_the_folder_and_a_fault_names_its_line(course, tmp_path):
    (tmp_path / "course/below").mkdir(parents=True)
    for name in ("outside.svg", "course/below/too-high.svg"):
        (tmp_path / name).write_bytes(svg())
    (tmp_path / "course/link.svg").symlink_to(tmp_path / "outside.svg")
    outside = dict.fromkeys(["../outside.svg", "below/../../outside.svg", f"{tmp_path}/outside.svg", "link.svg"])
    for path, words in (outside | {"gone.png": "is not in", "below": "is not in", "a\0": "not a file's name"}).items():
        with pytest.raises(TemplateFault, match=rf"{words or 'outside the template'}.*shown.py:6"):
            course(f"Picture({path!r}, description='A')").template("shown").variant(0)
    variant = course("Picture('below/too-high.svg', description='A')").template("shown").variant(0)
    assert variant.item.files[0].content == svg()
    assert "too-high" not in variant.snapshot()
    with pytest.raises(TemplateFault, match="needs a description"):
        course("Picture('below/too-high.svg', description=' ')").template("shown").variant(0)


def test_a_data_set_holds_plain_numbers_and_no_formula():
    values = [0.1 + 0.2, -0.0, Fraction(-1, 8), Decimal("1.50"), np.float32(0.1), np.int64(-7), np.nan, None, -1e-20]
    texts = ["=1+1", "+a", "-b", "@c", "\t=d", 'a, "b"', "x\ny", "-3", np.str_("=e")]
    lines = DataSet("a.csv", {"=x": values, "text": iter(texts)}).content.decode().split("\r\n")
    assert lines == [
        *("'=x,text", "0.3,'=1+1", "0,'+a", "-0.125,'-b", "1.5,'@c", "0.1,'\t=d"),
        *('-7,"a, ""b"""', ',"x\ny"', ",-3", "-1e-20,'=e", ""),
    ]
    assert DataSet("a.csv", {"µ": np.arange(1)}).content == "µ\r\n0\r\n".encode("utf-8-sig")


@pytest.mark.parametrize(
    ("name", "columns", "words"),
    [
        ("../a.csv", {"x": [1]}, "cannot name"),
        ('a".csv', {"x": [1]}, "cannot name"),
        ("a.html", {"x": [1]}, "cannot name"),
        ("a.csv", [[1]], "1 to 50 columns"),
        ("a.csv", {"x": [1], "y": [1, 2]}, "x has 1, y has 2"),
        ("a.csv", {"x": "abc"}, "must be a list"),
        ("a.csv", {"x": []}, "1 to 5,000 values"),
        ("a.csv", {"x": iter(int, 1)}, "1 to 5,000 values"),
        ("a.csv", {"x": [np.inf]}, "finite"),
        ("a.csv", {"x": np.eye(2)}, "finite"),
        ("a.csv", {"x": ["a" * 100_000]}, "101 kB, and the limit is 100 kB"),
    ],
)
def test_an_unfit_data_set_is_refused_with_its_cause(name, columns, words):
    with pytest.raises(AuthorError, match=words):
        DataSet(name, columns)


def test_an_item_takes_a_few_distinct_files_and_stores_nothing_for_none():
    sets = [DataSet(f"{name}.csv", {"x": [1]}) for name in "abcde"]
    for given, words in ((sets, "up to 4"), (sets[:1] * 2, "one name"), (["a.png"], "must be a Picture")):
        with pytest.raises(AuthorError, match=words):
            Item("A", Number(1), files=given)
    assert list(Item("A", Number(1)).to_data()) == ["prompt", "parts", "hints", "solution", "figure", "reveal"]


def test_data_alone_make_variants_differ_and_paper_says_what_it_left_out(course, tmp_path, monkeypatch):
    catalogue = course("DataSet('a.csv', {'x': [n] * 601})")
    assert moodle(catalogue, ["shown"], 3, 0).summary.startswith("3 questions")
    copies, _ = paper(catalogue, ["shown"], 1, 0)
    assert b"handed out separately" in copies.content and b"<td>" not in copies.content
    assert "--files FOLDER" in copies.notes[0]
    monkeypatch.setattr(files, "MAX_BYTES", 5000)
    for export in (moodle, qti, paper):
        with pytest.raises(Refused, match="fewer variants"):
            export(catalogue, ["shown"], 5, 0)

    def run(*words):
        return CliRunner().invoke(app, [*words, "--exercises", str(tmp_path / "course")])

    assert "0 faults" in run("check", "shown", "--variants", "80", "--jobs", "1").output
    saving = ("show", "shown", "--files", str(tmp_path / "saved"))
    assert run(*saving).exit_code == 0
    assert "already there" in run(*saving, "--seed", "1").output
    assert (tmp_path / "saved/a.csv").read_bytes() == catalogue.template("shown").variant(0).item.files[0].content
