"""Creates conversations, messages, documents, files and leases."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def required(**types: type[sa.types.TypeEngine]) -> list[sa.Column]:  # type: ignore[type-arg]
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    op.create_table(
        "conversations",
        *required(key=sa.Text, person=sa.Text, turn=sa.Integer, updated_at=sa.Double),
        sa.Column("state", sa.Text),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index("conversations_by_person", "conversations", ["person"])

    op.create_table(
        "messages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        *required(conversation=sa.Text, external_id=sa.Text, person=sa.Text, channel=sa.Text),
        *required(interrupts=sa.Boolean, received_at=sa.Double, lease_until=sa.Double),
        *required(attempts=sa.Integer, sent=sa.Integer),
        sa.Column("owner", sa.Text),
        sa.Column("turn", sa.Integer),
        *required(body=sa.Text),
        sa.Column("replies", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("messages_once", "messages", ["conversation", "external_id"], unique=True)
    op.create_index("messages_by_turn", "messages", ["conversation", "turn", "id"])
    op.create_index("messages_by_person", "messages", ["person"])
    op.create_index("messages_by_age", "messages", ["received_at"])
    owned = sa.text("owner IS NOT NULL")
    op.create_index(
        "messages_open", "messages", ["conversation", "id"], sqlite_where=owned, postgresql_where=owned
    )

    op.create_table(
        "documents",
        *required(person=sa.Text, skill=sa.Text, name=sa.Text, content=sa.LargeBinary),
        sa.PrimaryKeyConstraint("person", "skill", "name"),
    )

    op.create_table(
        "files",
        *required(id=sa.Text, person=sa.Text, name=sa.Text, created_at=sa.Double, content=sa.LargeBinary),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("files_by_person", "files", ["person"])

    op.create_table(
        "leases",
        *required(name=sa.Text, owner=sa.Text, lease_until=sa.Double),
        sa.PrimaryKeyConstraint("name"),
    )
