"""Lets a turn keep the state that it left, for clients in which an earlier message can be edited."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("messages", sa.Column("state_after", sa.Text))
