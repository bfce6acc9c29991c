import pytest

from tests.support.rosters import bring_in, place

STATUSES = "Name,ID,Status\n"


@pytest.mark.parametrize("heading", ["Student ID", "Username"])
@pytest.mark.parametrize(("first", "second"), [("0429", "429"), ("429", "0429")])
def test_an_id_that_lost_its_zeros_adds_nobody_and_is_named(school, heading, first, second):
    bring_in(school, f"Name,{heading}\nAda Lee,{first}")
    changes = bring_in(school, f"Name,{heading}\nAda M. Lee,{second}")
    assert (changes.added, changes.missing, place(school, "0429").details.name) == ([], [], "Ada M. Lee")
    assert changes.warnings[0].endswith(f"kept: {second} in row 2 is {first} in the class.")


@pytest.mark.parametrize("later", ["Name,ID\nBo Ruiz,429", "Name,Email\nAda Lee,a@x.edu"])
def test_a_student_who_may_be_added_twice_is_named(school, later):
    bring_in(school, "Name,ID\nAda Lee,0429")
    changes = bring_in(school, later)
    assert (len(changes.added), place(school, "0429").details.name) == (1, "Ada Lee")
    assert changes.warnings[0].endswith("nothing else in common: Ada Lee (0429).")


def test_a_student_who_dropped_becomes_inactive_unless_another_row_enrols_them(school):
    bring_in(school, "Name,ID\nAda Lee,07\nBo Ruiz,8\nChi Okoye,9\nDi Park,10")
    later = STATUSES + "Ada Lee,7,Dropped\nBo Ruiz,8,Dropped\nBo Ruiz,8,Registered\nEve Kim,11,Waitlisted"
    changes = bring_in(school, later)
    assert changes.summary == "0 new, 0 updated, 1 unchanged, 1 no longer enrolled"
    assert [each.details.name for each in changes.missing] == ["Chi Okoye", "Di Park"]
    assert [place(school, id).active for id in ("07", "8", "9")] == [False, True, True]
    assert bring_in(school, later).summary == "0 new, 0 updated, 1 unchanged"
    bring_in(school, STATUSES + "Ada Lee,07,Registered")
    assert place(school, "07").active


def test_a_dropped_row_with_a_classmate_s_id_leaves_the_classmate_alone(school):
    bring_in(school, "Name,ID\nAda Lee,7")
    assert bring_in(school, STATUSES + "Bo Ruiz,7,Dropped").left == []
