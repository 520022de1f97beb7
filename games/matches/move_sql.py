"""The two statements of every move, in plain SQL.

Building them through the ORM took a third of a move's processor time.
"""

from typing import Any

from django.db import connection
from django.db.models import Model

from ..models import Match, Move


def update_match(match: Match, **fields: Any) -> bool:
    """Set the fields, if the stored match is still at this one's revision."""
    assignments = ", ".join(f'"{name}" = %s' for name in fields)
    sql = f"UPDATE {Match._meta.db_table} SET {assignments} WHERE id = %s AND revision = %s"
    return _execute(sql, Match, fields, match.pk, match.revision) == 1


def insert_move(**fields: Any) -> None:
    columns, places = ", ".join(fields), ", ".join("%s" for _ in fields)
    _execute(f"INSERT INTO {Move._meta.db_table} ({columns}) VALUES ({places})", Move, fields)


def _execute(sql: str, model: type[Model], fields: dict[str, Any], *more: Any) -> int:
    with connection.cursor() as cursor:
        field_named: Any = model._meta.get_field
        values = [field_named(name).get_db_prep_save(fields[name], cursor.db) for name in fields]
        cursor.execute(sql, [*values, *more])
        return int(cursor.rowcount)
