"""Adds notifications, and marks the conversations that have asked for a person."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("case_opened_at", sa.Double))
    has_a_case = sa.text("case_opened_at IS NOT NULL")
    op.create_index(
        "conversations_with_a_case",
        "conversations",
        ["case_opened_at"],
        sqlite_where=has_a_case,
        postgresql_where=has_a_case,
    )
    op.create_table(
        "notifications",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("id", "receiver", "person", "event", "body")),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", "receiver"),
    )
    op.create_index("notifications_by_time", "notifications", ["due_at"])
