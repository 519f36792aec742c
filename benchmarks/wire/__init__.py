"""What sessions.py needs to drive real clients and to price their requests."""

import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
sys.path.append(str(REPOSITORY / "tests"))  # for `clients`, which starts them against a scripted model
