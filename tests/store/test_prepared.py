from datetime import UTC, datetime

import sqlalchemy as sa

from quizkit.store import prepared
from quizkit.store.tables import members, people


def test_a_prepared_statement_does_what_sqlalchemy_does(school, campus):
    at = datetime(2027, 3, 1, 12, 0, 0, 5, tzinfo=UTC)
    wanted = sa.select(people, members.c.active, members.c.extra_time_percent).join(members).order_by(people.c.id)
    wanted = wanted.where(people.c.id.in_(sa.bindparam("ids")), members.c.role.in_(["student", "staff"])).limit(2)
    with campus.db.write() as connection:
        person = {"name": "Nul\0", "role": "student", "created_at": at}
        (new,) = prepared.run(connection, sa.insert(people).returning(people.c.id), person)
        place = {"class_id": school.stats.id, "person_id": new.id, "role": "staff", "name": "N"}
        assert prepared.run(connection, sa.insert(members), place) == []
        for ids in ([], [new.id], [school.teacher.id, school.ana.id, school.ben.id, new.id]):
            rows = prepared.run(connection, wanted, {"ids": ids})
            assert list(map(tuple, rows)) == list(map(tuple, connection.execute(wanted, {"ids": ids})))
        (row,) = prepared.run(connection, wanted, {"ids": [new.id]})
    assert (row.name, row.created_at, row.active, row.extra_time_percent) == ("Nul␀", at, True, 0)
