"""What every use case works with: the database, the catalogue and the clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from quizkit.authoring.catalogue import Catalogue, Shelf
from quizkit.store.database import Database
from quizkit.store.migrating import open_database


def _utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Campus:
    db: Database
    shelf: Shelf
    now: Callable[[], datetime] = _utc_now
    guests: bool = True
    passwords: bool = True
    sign_up: bool = True  # whether someone who is on no roster can get an account

    @classmethod
    def open(
        cls,
        database: str,
        exercises: Sequence[Path],
        *,
        guests: bool = True,
        passwords: bool = True,
        sign_up: bool = True,
    ) -> "Campus":
        return cls(
            open_database(database),
            Shelf(exercises, cautious=True),
            guests=guests,
            passwords=passwords,
            sign_up=sign_up,
        )

    @property
    def password_sign_up(self) -> bool:
        return self.passwords and self.sign_up

    @property
    def catalogue(self) -> Catalogue:
        return self.shelf.current()
