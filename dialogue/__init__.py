"""The contracts that skills and connectors share, and the manager that joins them."""

import os

# These libraries report to their makers unless told not to, and read the switch as they are imported. Every
# Parlour process imports this package first, and workers inherit the environment.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
