"""The faults that take a process of their own to find, or to survive."""

from quizkit.authoring.audit import audit_all
from quizkit.authoring.audit.report import Patience
from quizkit.authoring.catalogue import Catalogue

SOUND = 'return Item(f"What is {a} times {b}?", Number(a * b))'


def audited(folder, **options):
    templates = list(Catalogue.load([folder]).templates.values())
    return {report.template: report for report in audit_all(templates, [folder], variants=60, **options)}


def test_a_template_that_ends_its_process_leaves_the_rest_audited(write_template, make, tmp_path):
    fatal = make(SOUND, id="a-dies").variant(7).draws
    write_template(f"if (a, b) == {fatal['a'], fatal['b']}: os._exit(3)\n{SOUND}", id="a-dies")
    write_template(f"input()\n{SOUND}", id="b-asks")
    write_template(f"print('noise'); os.write(1, b'noise')\n{SOUND}", id="c-prints")
    progress = []
    reports = audited(tmp_path, jobs=1, advance=progress.append)
    assert [(fault.code, fault.seed) for fault in reports["a-dies"].faults] == [("crash", 7)]
    assert [fault.code for fault in reports["b-asks"].faults] == ["crash"]
    assert reports["c-prints"].passed
    assert sum(progress) == 3 * 60


def test_a_template_that_never_returns_is_stopped_at_its_line(write_template, tmp_path):
    write_template("pass\nwhile True: math.sqrt(a)", id="loops")
    [fault] = audited(tmp_path, patience=Patience(cpu=0.3, wall=20))["loops"].faults
    assert (fault.code, fault.seed, fault.location.line) == ("slow", 0, 6)


def test_one_endless_call_is_stopped_from_outside(write_template, tmp_path):
    write_template("a ** b ** 7", id="grinds")
    [fault] = audited(tmp_path, patience=Patience(cpu=0.3, wall=0.5))["grinds"].faults
    assert (fault.code, fault.seed) == ("slow", 0)


def test_what_differs_only_between_processes_is_found(write_template, write, tmp_path):
    write_template(f"a += hash('salt') % 1000\n{SOUND}", id="hashes")
    write_template(f'a = f\'{{a}}{{"".join(set("123456789"))}}\'; a = int(a)\n{SOUND}', id="sets")
    write("OFFSET = random.randrange(10**9)", "_offset.py")
    write_template(f"from ._offset import OFFSET\na += OFFSET % 10**4 / 100; a = round(a, 2)\n{SOUND}", id="loads")
    write_template(f"a += draw.choice('c', {{'x', 'yy', 'zzz'}}).count('z')\n{SOUND}", id="sound")
    reports = audited(tmp_path, jobs=2)
    assert reports.pop("sound").passed
    assert all("unrepeatable" in {fault.code for fault in report.faults} for report in reports.values())
    assert len(reports) == 3
