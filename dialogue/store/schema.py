"""The tables. A change here needs a migration in `migrations/versions`.

Partial indexes are so on PostgreSQL too. To say it here would load that dialect at every start.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

REVISION = "0003"

metadata = MetaData()

conversations = Table(
    "conversations",
    metadata,
    Column("key", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("state", Text),
    Column("updated_at", Double, nullable=False),
    Column("case_opened_at", Double),
    Index("conversations_by_person", "person"),
    Index("conversations_with_a_case", "case_opened_at", sqlite_where=text("case_opened_at IS NOT NULL")),
)

# One row follows a message from arrival to delivery. `turn` and `replies` are null until its turn commits.
# `owner` is the process that is working on it, and is null once nothing is left to do.
messages = Table(
    "messages",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("conversation", Text, nullable=False),
    Column("external_id", Text, nullable=False),
    Column("person", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("interrupts", Boolean, nullable=False),
    Column("received_at", Double, nullable=False),
    Column("owner", Text),
    Column("lease_until", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("turn", Integer),
    Column("replies", Text),
    Column("sent", Integer, nullable=False),
    Column("state_after", Text),  # Kept only for a message that says which turn it follows.
    Index("messages_once", "conversation", "external_id", unique=True),
    Index("messages_by_turn", "conversation", "turn", "id"),
    Index("messages_by_person", "person"),
    Index("messages_by_age", "received_at"),
    Index("messages_open", "conversation", "id", sqlite_where=text("owner IS NOT NULL")),
    sqlite_autoincrement=True,
)

documents = Table(
    "documents",
    metadata,
    Column("person", Text, primary_key=True),
    Column("skill", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

files = Table(
    "files",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Index("files_by_person", "person"),
)

# An event that a receiver has not yet taken. `receiver` is a hash, since an address may hold a secret.
notifications = Table(
    "notifications",
    metadata,
    Column("id", Text, primary_key=True),
    Column("receiver", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("event", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("notifications_by_time", "due_at"),
)

# A duty that one process holds at a time, such as polling a channel.
leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("lease_until", Double, nullable=False),
)
