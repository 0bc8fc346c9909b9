"""Stores each notification from the turn that made it until its receiver has taken it."""

import time
from collections.abc import Collection, Sequence

import sqlalchemy as sa
from sqlalchemy import Connection

from dialogue.notifications import Notification
from dialogue.store.database import Database, transaction
from dialogue.store.schema import notifications


class Notifications:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, connection: Connection, new: Sequence[Notification]) -> None:
        if new:
            connection.execute(notifications.insert(), [each._asdict() for each in new])

    @transaction
    def claim(
        self, connection: Connection, events: Collection[str], most: int, seconds: float
    ) -> list[Notification]:
        """Those that are due, new ones first. No other process gets them for `seconds`."""
        now, columns = time.time(), notifications.c
        due = sa.select(columns.id, columns.receiver).where(columns.due_at <= now, columns.event.in_(events))
        if not (keys := connection.execute(due.order_by(columns.attempts, columns.due_at).limit(most)).all()):
            return []
        chosen = sa.tuple_(columns.id, columns.receiver).in_(list(map(tuple, keys)))
        change = notifications.update().where(chosen, columns.due_at <= now)
        held = change.values(due_at=now + seconds, attempts=columns.attempts + 1).returning(*columns)
        return [Notification(**row) for row in connection.execute(held).mappings()]

    @transaction
    def postpone(self, connection: Connection, notification: Notification, seconds: float) -> None:
        change = notifications.update().filter_by(id=notification.id, receiver=notification.receiver)
        connection.execute(change.values(due_at=time.time() + seconds))

    @transaction
    def remove(self, connection: Connection, notification: Notification) -> None:
        connection.execute(
            notifications.delete().filter_by(id=notification.id, receiver=notification.receiver)
        )

    @transaction
    def waiting(self, connection: Connection) -> list[Notification]:
        return [Notification(**row) for row in connection.execute(sa.select(notifications)).mappings()]
